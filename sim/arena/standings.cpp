#include "sim/arena/standings.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

namespace sandtable::arena {
namespace {

using IndexByName = std::map<std::string, std::size_t>;

/// A match counts if it has two entrants, and each team is played by one.
bool is_rated(const GameResult& result) {
    for (Seat seat; result.conditions.teams.has_allies() && seat.index < result.seats.size(); ++seat.index) {
        if (result.seats[seat.index] != result.seats[result.conditions.teams.first_of(seat).index]) return false;
    }
    return !result.is_void && std::ranges::count(result.seats, result.seats.front()) < std::ssize(result.seats);
}

/// Entrants are numbered by name, so that the order of the results does not affect the ratings.
std::map<std::string, Rating> ratings_of(std::span<const GameResult> results) {
    IndexByName numbers;
    for (const GameResult& result : results) {
        for (const std::string& name : result.seats) {
            if (is_rated(result)) numbers[name] = 0;
        }
    }
    std::size_t count = 0;
    for (auto& [name, number] : numbers) number = count++;

    HeadToHeadByGroup groups;
    for (const GameResult& result : results) {
        if (!is_rated(result)) continue;
        std::vector<std::size_t> group;
        // A team counts as one player, whatever its size.
        const std::vector<Seat> teams = result.conditions.teams.first_seats(result.seats.size());
        group.reserve(teams.size());
        for (const Seat seat : teams) group.push_back(numbers[result.seats[seat.index]]);
        std::ranges::sort(group);
        HeadToHead& head_to_head = groups[group];
        head_to_head.scores.resize(group.size());
        ++head_to_head.games;
        const auto scores = [&](Seat seat) { return result.winners.empty() || result.is_won_by(seat); };
        const auto sharers = std::ranges::count_if(teams, scores);
        for (const Seat seat : teams) {
            const auto place = std::ranges::find(group, numbers[result.seats[seat.index]]) - group.begin();
            if (scores(seat)) head_to_head.scores[static_cast<std::size_t>(place)] += 1 / static_cast<double>(sharers);
        }
    }
    const std::vector<Rating> ratings = rate(groups, count);
    std::map<std::string, Rating> by_name;
    for (const auto& [name, number] : numbers) by_name[name] = ratings[number];
    return by_name;
}

std::vector<EntrantStanding> ranked_entrants(std::span<const GameResult> results) {
    std::set<std::string> names;
    for (const GameResult& result : results) names.insert(result.seats.begin(), result.seats.end());
    const auto ratings = ratings_of(results);
    std::vector<EntrantStanding> entrants;
    for (const std::string& name : names) {
        const auto rating = ratings.find(name);
        entrants.push_back({name,
                            rating == ratings.end() ? std::nullopt : std::optional(rating->second),
                            {},
                            std::vector<Score>(names.size()),
                            std::nullopt});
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

Comparisons comparisons_of(std::span<const GameResult> results, const std::vector<EntrantStanding>& entrants) {
    std::vector<const GameResult*> rated;
    for (const GameResult& result : results) {
        if (is_rated(result)) rated.push_back(&result);
    }
    std::vector<std::string> ranking;
    for (const EntrantStanding& entrant : entrants) {
        if (entrant.rating) ranking.push_back(entrant.name);
    }
    return compare_entrants(std::move(rated), ranking);
}

}  // namespace

Standings standings_of(std::span<const GameResult> results) {
    Standings standings;
    if (results.empty()) return standings;
    standings.entrants = ranked_entrants(results);
    IndexByName places;
    for (std::size_t place = 0; place < standings.entrants.size(); ++place)
        places[standings.entrants[place].name] = place;

    std::vector<Ticks> lengths;
    for (const GameResult& result : results) {
        add_agent_stats(result, places, standings.entrants);
        ++(result.is_void ? standings.void_games : standings.games);
        if (result.is_void) continue;
        if (is_rated(result)) add_scores(result, places, standings.entrants);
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
    standings.is_connected = are_all_linked(standings.entrants);
    standings.comparisons = comparisons_of(results, standings.entrants);
    return standings;
}

}  // namespace sandtable::arena
