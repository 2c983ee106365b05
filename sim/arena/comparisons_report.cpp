#include "sim/arena/comparisons_report.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include <fmt/format.h>

#include "sim/core/number_text.hpp"
#include "sim/core/text.hpp"

namespace sandtable::arena {
namespace {

/// Every pair of eight entrants.
constexpr std::size_t max_listed_pairs = 28;

std::size_t count_of(const Comparisons& comparisons, Separation separation) {
    return static_cast<std::size_t>(std::ranges::count(comparisons.pairs, separation, &Comparison::separation));
}

std::string signed_text(double value, int decimals) {
    const double scale = std::pow(10, decimals);
    const double shown = std::round(value * scale) / scale;
    return shown == 0 ? "0" : fmt::format("{:+.{}f}", shown, decimals);
}

std::string lead_text(const PairedLead& measure, double scale, int decimals) {
    if (measure.seeds == 0) return "-";
    const auto text = [&](double value) { return signed_text(value * scale, decimals); };
    if (!measure.has_interval) return text(measure.lead.value);
    return fmt::format("{} ({} to {})", text(measure.lead.value), text(measure.lead.low), text(measure.lead.high));
}

bool is_apart_only_by_rating(const Comparison& pair) {
    return pair.separation == Separation::apart && pair.wins.separation != Separation::apart &&
           pair.margin.separation != Separation::apart;
}

std::string leader_text(const Comparison& pair) {
    const auto leader = [&](const PairedLead& measure) {
        return (measure.lead.value > 0 ? pair.first : pair.second) + 1;
    };
    if (is_apart_only_by_rating(pair)) return fmt::format("{} leads by rating", leader(pair.rating));
    if (pair.margin.separation != Separation::apart) return fmt::format("{} leads on wins", leader(pair.wins));
    if (pair.wins.separation != Separation::apart) return fmt::format("{} leads by margin", leader(pair.margin));
    if (leader(pair.wins) == leader(pair.margin)) return fmt::format("{} leads on both", leader(pair.wins));
    return fmt::format("{} on wins, {} by margin", leader(pair.wins), leader(pair.margin));
}

std::string verdict_text(const Comparison& pair) {
    switch (pair.separation) {
        case Separation::apart: return leader_text(pair);
        case Separation::not_yet: return "Not yet apart";
        case Separation::too_close: return "Too close to tell";
        case Separation::too_few_seeds: return "Too few seeds";
        case Separation::unpaired: break;
    }
    return "No paired seed";
}

std::string more_games_text(const Comparison& pair) {
    if (!pair.more_games) return pair.separation == Separation::too_close ? "no estimate" : "-";
    return fmt::format("{} {}", pair.separation == Separation::not_yet ? "about" : "at least",
                       with_commas(static_cast<std::int64_t>(*pair.more_games)));
}

std::string more_cost_text(const Comparison& pair) {
    if (!pair.more_games) return "-";
    const auto cost = pair.more_cost_usd();
    return !cost ? "no price" : *cost == 0 ? "free" : dollars_text(*cost);
}

/// What it would take to part all the pairs of that kind: "240 more games ($3.10)".
std::string effort_text(const Comparisons& comparisons, Separation separation) {
    std::size_t games = 0;
    double cost = 0;
    bool is_priced = true;
    for (const Comparison& pair : comparisons.pairs) {
        if (pair.separation != separation) continue;
        games += pair.more_games.value_or(0);
        cost += pair.more_cost_usd().value_or(0);
        is_priced = is_priced && pair.more_cost_usd();
    }
    return fmt::format("{} more games{}", with_commas(static_cast<std::int64_t>(games)),
                       is_priced && cost > 0 ? fmt::format(" ({})", dollars_text(cost)) : "");
}

}  // namespace

std::string comparisons_summary(const Standings& standings) {
    const Comparisons& comparisons = standings.comparisons;
    if (comparisons.pairs.empty()) return {};
    std::string text = fmt::format("Told apart: {} of {}.", count_of(comparisons, Separation::apart),
                                   pluralize(comparisons.pairs.size(), "pair", "pairs"));
    if (const std::size_t pairs = count_of(comparisons, Separation::not_yet); pairs > 0)
        text += fmt::format(" About {} should part {}.", effort_text(comparisons, Separation::not_yet),
                            pluralize(pairs, "other pair", "other pairs"));
    if (const std::size_t pairs = count_of(comparisons, Separation::too_close); pairs > 0)
        text +=
            fmt::format(" {} too close to say how many games it would take.", pluralize(pairs, "pair is", "pairs are"));
    if (const std::size_t pairs = count_of(comparisons, Separation::too_few_seeds); pairs > 0)
        text += fmt::format(" {} at least {} for any verdict.", pluralize(pairs, "pair needs", "pairs need"),
                            effort_text(comparisons, Separation::too_few_seeds));
    if (const std::size_t pairs = count_of(comparisons, Separation::unpaired); pairs > 0)
        text += fmt::format(" {} not met on one seed in every seat.", pluralize(pairs, "pair has", "pairs have"));
    return text;
}

std::vector<std::string> comparisons_notes(const Standings& standings) {
    const Comparisons& comparisons = standings.comparisons;
    if (comparisons.pairs.empty()) return {};
    std::vector<std::string> notes{
        "A lead is the first entrant's, with its 95% interval. A verdict is stricter: it allows for all the "
        "comparisons."};
    if (std::ranges::any_of(comparisons.pairs, is_apart_only_by_rating))
        notes.emplace_back("A lead by rating also counts the two entrants' games against the others.");
    if (count_of(comparisons, Separation::not_yet) > 0)
        notes.emplace_back(
            "More games are between those two, and part them 4 times in 5 if the gap so far is the true one.");
    if (comparisons.scored_games == 0) {
        notes.emplace_back("These results have no margins: they were written before results had scores.");
    } else if (comparisons.margin_unit.empty()) {
        notes.emplace_back("These results have no margins: their games keep unlike scores.");
    } else if (comparisons.unscored_games > 0) {
        notes.push_back(fmt::format("The margins leave out {} from before results had scores.",
                                    pluralize(comparisons.unscored_games, "game", "games")));
    }
    if (comparisons.pairs.size() > max_listed_pairs)
        notes.emplace_back("Only neighbours in the ranking are listed. `sandtable rate --json` has every pair.");
    return notes;
}

std::vector<Comparison> listed_comparisons(const Standings& standings) {
    const std::vector<Comparison>& pairs = standings.comparisons.pairs;
    std::vector<Comparison> listed;
    std::ranges::copy_if(pairs, std::back_inserter(listed), [&](const Comparison& pair) {
        return pairs.size() <= max_listed_pairs || pair.second == pair.first + 1;
    });
    return listed;
}

TextTable comparisons_table(const Standings& standings) {
    const std::vector<Comparison> pairs = listed_comparisons(standings);
    const bool has_margins = std::ranges::any_of(pairs, [](const Comparison& pair) { return pair.margin.seeds > 0; });
    const bool has_costs = std::ranges::any_of(
        pairs, [](const Comparison& pair) { return pair.more_games && pair.more_cost_usd() != 0.0; });
    TextTable table{{"Pair", "Seeds", "Lead in wins, %"}};
    if (has_margins) table.back().push_back("Margin, " + standings.comparisons.margin_unit);
    table.back().insert(table.back().end(), {"Verdict", "More games"});
    if (has_costs) table.back().emplace_back("Cost");
    for (const Comparison& pair : pairs) {
        table.push_back({fmt::format("{} {} v {} {}", pair.first + 1, standings.entrants[pair.first].name,
                                     pair.second + 1, standings.entrants[pair.second].name),
                         std::to_string(pair.wins.seeds), lead_text(pair.wins, 100, 0)});
        if (has_margins) table.back().push_back(lead_text(pair.margin, 1, 1));
        table.back().insert(table.back().end(), {verdict_text(pair), more_games_text(pair)});
        if (has_costs) table.back().push_back(more_cost_text(pair));
    }
    return table;
}

}  // namespace sandtable::arena
