#include "sim/arena/comparisons.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

#include "sim/arena/paired_seeds.hpp"
#include "sim/arena/paired_test.hpp"

namespace sandtable::arena {
namespace {

/// One measure of one pair, with its test.
struct TestedLead {
    PairedLead* lead = nullptr;
    PairedTest test;
    double games_per_seed = 0;
};

/// Holm's method: the level that a p-value must reach, so that all the tests together give a false verdict no more
/// often than `false_verdict_chance`. Each test that passes eases the level for the rest.
double holm_level(std::vector<double> p_values) {
    std::ranges::sort(p_values);
    double level = false_verdict_chance;
    for (std::size_t passed = 0; passed < p_values.size(); ++passed) {
        level = false_verdict_chance / static_cast<double>(p_values.size() - passed);
        if (p_values[passed] > level) break;
    }
    return level;
}

/// More digits would claim more than the estimate knows.
std::size_t up_to_two_digits(std::size_t count) {
    std::size_t unit = 1;
    while (count > 100 * unit) unit *= 10;
    return (count + unit - 1) / unit * unit;
}

void give_verdict(const TestedLead& tested, double level, std::size_t fewest_seeds) {
    PairedLead& lead = *tested.lead;
    const auto games_of = [&](std::size_t seeds) {
        return static_cast<std::size_t>(std::lround(static_cast<double>(seeds) * tested.games_per_seed));
    };
    if (tested.test.p_value() <= level) {
        lead.separation = Separation::apart;
    } else if (lead.seeds < fewest_seeds) {
        lead.separation = Separation::too_few_seeds;
        lead.more_games = games_of(fewest_seeds - lead.seeds);
    } else if (const auto more = tested.test.more_needed(level)) {
        lead.separation = Separation::not_yet;
        lead.more_games = games_of(up_to_two_digits(*more));
    } else {
        lead.separation = Separation::too_close;
    }
}

void add_measures(const PairedSeeds& seeds, bool has_margins, Comparison& pair, std::vector<TestedLead>& tests) {
    const auto games = static_cast<double>(seeds.games);
    pair.games = seeds.games;
    if (seeds.cost_usd) pair.cost_per_game_usd = *seeds.cost_usd / games;
    const auto add = [&](PairedLead& lead, std::span<const double> values, const Estimate& estimate) {
        lead = {values.size(), estimate, values.size() >= fewest_seeds_for_an_interval};
        tests.push_back({&lead, PairedTest(values), games / static_cast<double>(seeds.win_leads.size())});
    };
    add(pair.wins, seeds.win_leads, estimate_share_change(seeds.win_leads));
    if (has_margins && !seeds.margins.empty()) add(pair.margin, seeds.margins, estimate_mean(seeds.margins));
}

std::vector<Comparison> pairs_to_compare(std::span<const std::string> ranking, const RatingFit& fit) {
    std::vector<bool> is_anchor;
    for (const std::string& name : ranking) is_anchor.push_back(fit.rating_of(name).value_or(Rating{}).is_anchor);
    std::vector<Comparison> pairs;
    for (std::size_t first = 0; first < ranking.size(); ++first) {
        for (std::size_t second = first + 1; second < ranking.size(); ++second) {
            if (!is_anchor[first] || !is_anchor[second]) pairs.push_back({first, second});
        }
    }
    return pairs;
}

}  // namespace

std::optional<double> Comparison::more_cost_usd() const {
    if (!more_games || !cost_per_game_usd) return std::nullopt;
    return static_cast<double>(*more_games) * *cost_per_game_usd;
}

Comparisons compare_entrants(std::vector<const GameResult*> games, std::span<const std::string> ranking,
                             const RatingFit& fit) {
    Comparisons comparisons;
    std::set<std::string_view> units;
    for (const GameResult* game : games) {
        ++(game->scores ? comparisons.scored_games : comparisons.unscored_games);
        if (game->scores) units.insert(game->scores->unit);
    }
    if (units.size() == 1) comparisons.margin_unit = *units.begin();
    comparisons.pairs = pairs_to_compare(ranking, fit);

    const PairedSeedsByPair seeds = pair_seeds(std::move(games), ranking);
    std::vector<TestedLead> tests;
    std::vector<std::pair<PairedLead*, double>> rating_tests;
    std::vector<double> p_values;
    for (Comparison& pair : comparisons.pairs) {
        if (const auto found = seeds.find({pair.first, pair.second}); found != seeds.end())
            add_measures(found->second, !comparisons.margin_unit.empty(), pair, tests);
        // With two entrants, the ratings know nothing that the pair's own games do not.
        if (const auto gap =
                ranking.size() > 2 ? fit.gap_between(ranking[pair.first], ranking[pair.second]) : std::nullopt) {
            pair.rating = {gap->seeds, gap->points, true};
            rating_tests.emplace_back(&pair.rating, gap->p_value);
            p_values.push_back(gap->p_value);
        }
    }
    for (const TestedLead& tested : tests) p_values.push_back(tested.test.p_value());
    const double level = holm_level(std::move(p_values));
    const std::size_t fewest_seeds = PairedTest::fewest_needed(level);
    for (const TestedLead& tested : tests) give_verdict(tested, level, fewest_seeds);
    for (const auto& [lead, p_value] : rating_tests)
        lead->separation = p_value <= level ? Separation::apart : Separation::not_yet;
    for (Comparison& pair : comparisons.pairs) {
        if (pair.rating.separation == Separation::apart) {
            pair.separation = Separation::apart;
        } else {
            std::tie(pair.separation, pair.more_games) =
                std::min(std::pair(pair.wins.separation, pair.wins.more_games),
                         std::pair(pair.margin.separation, pair.margin.more_games));
        }
    }
    return comparisons;
}

}  // namespace sandtable::arena
