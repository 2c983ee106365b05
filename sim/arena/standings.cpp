#include "sim/arena/standings.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

#include <fmt/format.h>

#include "sim/core/text.hpp"

namespace sandtable::arena {
namespace {

using IndexByName = std::map<std::string, std::size_t>;

std::vector<const GameResult*> rated_games(std::span<const GameResult> results) {
    std::vector<const GameResult*> rated;
    for (const GameResult& result : results) {
        if (result.is_rated()) rated.push_back(&result);
    }
    return rated;
}

std::vector<EntrantStanding> ranked_entrants(std::span<const GameResult> results, const RatingFit& fit) {
    std::set<std::string> names;
    for (const GameResult& result : results) names.insert(result.seats.begin(), result.seats.end());

    std::vector<EntrantStanding> entrants;
    for (const std::string& name : names) {
        entrants.push_back({name, fit.rating_of(name), {}, std::vector<Score>(names.size()), std::nullopt});
    }
    std::ranges::sort(entrants, {}, [](const EntrantStanding& entrant) {
        return std::tuple<bool, long, const std::string&>(
            !entrant.rating, -std::lround(entrant.rating.value_or(Rating{}).points * 100), entrant.name);
    });
    return entrants;
}

void add_scores(const GameResult& result, const IndexByName& places, std::vector<EntrantStanding>& entrants) {
    // Whether each entrant won at any of its seats.
    std::map<std::size_t, bool> won;
    for (Seat seat; seat.index < result.seats.size(); ++seat.index) {
        bool& has_won = won[places.at(result.seats[seat.index])];
        has_won = has_won || result.winners.empty() || result.is_won_by(seat);
    }
    const bool is_shared = std::ranges::count_if(won, [](const auto& entry) { return entry.second; }) > 1;
    for (const auto& [place, has_won] : won) {
        EntrantStanding& entrant = entrants[place];
        ++(!has_won ? entrant.score.losses : is_shared ? entrant.score.draws : entrant.score.wins);
        for (const auto& [other, other_has_won] : won) {
            Score& score = entrant.against[other];
            if (other != place && (has_won || other_has_won))
                ++(!has_won ? score.losses : other_has_won ? score.draws : score.wins);
        }
    }
}

void add_agent_stats(const GameResult& result, const IndexByName& places, std::vector<EntrantStanding>& entrants) {
    std::set<std::size_t> at_fault;
    for (const AgentReport& report : result.agents) {
        const std::size_t place = places.at(result.seats[report.seat.index]);
        AgentStats agent_stats = entrants[place].agent_stats.value_or(AgentStats{});
        if (!report.fault.empty() && at_fault.insert(place).second) ++agent_stats.void_matches;
        if (!result.is_void) {
            ++agent_stats.seats;
            agent_stats.calls += report.calls;
            agent_stats.refusals += report.refusals;
            agent_stats.think_s += report.think_s;
            agent_stats.missed_turns += report.missed_turns;
            agent_stats.unattended_s += report.unattended.amount();
            if (report.usage)
                agent_stats.usage = agent_stats.usage.value_or(match::TokenUsage{}) += report.usage->tokens;
        }
        entrants[place].agent_stats = agent_stats;
    }
}

bool are_all_linked(const std::vector<EntrantStanding>& entrants) {
    std::vector<std::size_t> linked{0};
    for (std::size_t next = 0; next < linked.size(); ++next) {
        for (std::size_t other = 0; other < entrants.size(); ++other) {
            if (entrants[linked[next]].against[other].games() > 0 && std::ranges::count(linked, other) == 0)
                linked.push_back(other);
        }
    }
    return std::ssize(linked) >=
           std::ranges::count_if(entrants, [](const EntrantStanding& entrant) { return entrant.rating.has_value(); });
}

bool is_off_the_scale(const EntrantStanding& entrant) {
    return !entrant.rating && entrant.score.games() > 0;
}

/// The anchors' own notes, and those on entrants that are badly tied to them.
std::vector<std::string> scale_notes_of(const std::vector<EntrantStanding>& entrants, const Anchors& anchors) {
    std::vector<std::string> notes{fmt::format("Anchored to the fixed {} of {}.",
                                               anchors.ratings.size() == 1 ? "rating" : "ratings",
                                               anchor_names_text(anchors.ratings))};
    notes.insert(notes.end(), anchors.notes.begin(), anchors.notes.end());
    std::vector<std::string> unlinked;
    bool has_few_seeds = false;
    for (const EntrantStanding& entrant : entrants) {
        if (is_off_the_scale(entrant)) unlinked.push_back(entrant.name);
        if (entrant.rating && !entrant.rating->is_anchor && entrant.rating->seeds < fewest_seeds_for_an_interval)
            has_few_seeds = true;
    }
    if (!unlinked.empty())
        notes.push_back(fmt::format("Not rated, since no chain of matches leads to an anchor: {}.",
                                    printable(join_words(unlinked, "and"), 200)));
    if (has_few_seeds)
        notes.push_back(fmt::format(
            "An interval from fewer than {} seeds may be too narrow: it cannot allow for maps that suit an entrant.",
            fewest_seeds_for_an_interval));
    return notes;
}

Comparisons comparisons_of(std::vector<const GameResult*> games, const std::vector<EntrantStanding>& entrants,
                           const RatingFit& fit) {
    std::vector<std::string> ranking;
    std::set<std::string_view> unrated;
    for (const EntrantStanding& entrant : entrants) {
        if (entrant.rating) {
            ranking.push_back(entrant.name);
        } else {
            unrated.insert(entrant.name);
        }
    }
    std::erase_if(games, [&](const GameResult* game) { return unrated.contains(game->seats.front()); });
    return compare_entrants(std::move(games), ranking, fit);
}

}  // namespace

Standings standings_of(std::span<const GameResult> results, const Anchors& anchors) {
    Standings standings;
    if (results.empty()) return standings;
    std::vector<const GameResult*> rated = rated_games(results);
    const RatingFit fit(rated, anchors.ratings);
    standings.entrants = ranked_entrants(results, fit);
    IndexByName places;
    for (std::size_t place = 0; place < standings.entrants.size(); ++place)
        places[standings.entrants[place].name] = place;

    std::vector<Ticks> lengths;
    for (const GameResult& result : results) {
        add_agent_stats(result, places, standings.entrants);
        ++(result.is_void ? standings.void_games : standings.games);
        if (result.is_void) continue;
        if (result.is_rated()) add_scores(result, places, standings.entrants);
        lengths.push_back(result.length);
        standings.at_the_time_limit += result.reached_time_limit ? 1 : 0;
        standings.seat_wins.resize(std::max(standings.seat_wins.size(), result.seats.size()));
        if (!result.sole_winner()) continue;
        ++standings.decided;
        for (const Seat seat : result.winners) ++standings.seat_wins[seat.index];
    }
    std::ranges::sort(lengths);
    if (!lengths.empty())
        standings.median_length = (lengths[(lengths.size() - 1) / 2] + lengths[lengths.size() / 2]) / 2;
    standings.is_anchored = !anchors.ratings.empty();
    if (standings.is_anchored) standings.scale_notes = scale_notes_of(standings.entrants, anchors);
    standings.is_connected = standings.is_anchored ? std::ranges::none_of(standings.entrants, is_off_the_scale)
                                                   : are_all_linked(standings.entrants);
    standings.comparisons = comparisons_of(std::move(rated), standings.entrants, fit);
    return standings;
}

}  // namespace sandtable::arena
