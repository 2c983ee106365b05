#include <nlohmann/json.hpp>

#include "sim/arena/standings_report.hpp"
#include "sim/core/json/json.hpp"

namespace sandtable::arena {
namespace {

Json score_json(const Score& score) {
    return {{"games", score.games()}, {"wins", score.wins}, {"draws", score.draws}, {"losses", score.losses}};
}

Json standing_json(const Standings& standings, const EntrantStanding& entrant) {
    Json json{{"name", entrant.name}, {"rating", nullptr}, {"low", nullptr}, {"high", nullptr}};
    if (const auto& rating = entrant.rating) {
        json["rating"] = rounded(rating->points);
        json["low"] = rounded(rating->points - rating->margin);
        json["high"] = rounded(rating->points + rating->margin);
    }
    json.update(score_json(entrant.score));
    json["against"] = Json::object();
    for (std::size_t other = 0; other < entrant.against.size(); ++other) {
        if (entrant.against[other].games() > 0)
            json["against"][standings.entrants[other].name] = score_json(entrant.against[other]);
    }
    if (const auto& agent_stats = entrant.agent_stats) {
        json.update({{"seats_played", agent_stats->seats},
                     {"calls", rounded(agent_stats->calls)},
                     {"refusals", rounded(agent_stats->refusals)},
                     {"think_s", rounded(agent_stats->think_s, 3)},
                     {"missed_turns", rounded(agent_stats->missed_turns)},
                     {"auto_advance_s", rounded(agent_stats->unattended_s)},
                     {"void_matches", agent_stats->void_matches}});
    }
    if (entrant.agent_stats && entrant.agent_stats->usage) {
        const match::TokenUsage& usage = *entrant.agent_stats->usage;
        json.update({{"input_tokens", usage.input_tokens},
                     {"cached_tokens", usage.cached_tokens},
                     {"output_tokens", usage.output_tokens},
                     {"cost_usd", usage.cost_usd ? rounded(*usage.cost_usd, 9) : Json()},
                     {"cost_per_match_usd",
                      usage.cost_usd ? rounded(*usage.cost_usd / entrant.agent_stats->seats, 9) : Json()}});
    }
    return json;
}

}  // namespace

std::string standings_line(std::span<const GameResult> results) {
    const Standings standings = standings_of(results);
    Json line{{"event", "ratings"},
              {"games", standings.games},
              {"void_games", standings.void_games},
              {"median_seconds", rounded(standings.median_length.amount())},
              {"time_limit_games", standings.at_the_time_limit},
              {"seat_wins", standings.seat_wins},
              {"connected", standings.is_connected}};
    for (const EntrantStanding& entrant : standings.entrants)
        line["entrants"].push_back(standing_json(standings, entrant));
    return to_text(line);
}

}  // namespace sandtable::arena
