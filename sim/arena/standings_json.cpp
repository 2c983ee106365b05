#include <utility>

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
    if (standings.is_anchored) json["anchor"] = entrant.rating && entrant.rating->is_anchor;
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

Json games_or_null(std::optional<std::size_t> games) {
    return games ? Json(*games) : Json();
}

Json paired_lead_json(const PairedLead& measure) {
    if (measure.seeds == 0) return nullptr;
    return {{"seeds", measure.seeds},
            {"lead", rounded(measure.lead.value, 4)},
            {"low", measure.has_interval ? rounded(measure.lead.low, 4) : Json()},
            {"high", measure.has_interval ? rounded(measure.lead.high, 4) : Json()},
            {"verdict", separation_names[std::to_underlying(measure.separation)]},
            {"more_games", games_or_null(measure.more_games)}};
}

Json comparison_json(const Standings& standings, const Comparison& pair) {
    const auto cost = pair.more_cost_usd();
    return {{"first", standings.entrants[pair.first].name},
            {"second", standings.entrants[pair.second].name},
            {"games", pair.games},
            {"apart", pair.separation == Separation::apart},
            {"verdict", separation_names[std::to_underlying(pair.separation)]},
            {"more_games", games_or_null(pair.more_games)},
            {"more_cost_usd", cost ? rounded(*cost, 6) : Json()},
            {"wins", paired_lead_json(pair.wins)},
            {"margin", paired_lead_json(pair.margin)},
            {"rating", paired_lead_json(pair.rating)}};
}

}  // namespace

std::string standings_line(std::span<const GameResult> results, const Anchors& anchors) {
    const Standings standings = standings_of(results, anchors);
    Json line{{"event", "ratings"},
              {"games", standings.games},
              {"void_games", standings.void_games},
              {"median_seconds", rounded(standings.median_length.amount())},
              {"time_limit_games", standings.at_the_time_limit},
              {"seat_wins", standings.seat_wins},
              {"connected", standings.is_connected}};
    if (standings.is_anchored) line.update({{"anchored", true}, {"scale_notes", standings.scale_notes}});
    for (const EntrantStanding& entrant : standings.entrants)
        line["entrants"].push_back(standing_json(standings, entrant));
    const Comparisons& comparisons = standings.comparisons;
    line["margin_unit"] = comparisons.margin_unit.empty() ? Json() : Json(comparisons.margin_unit);
    line["games_without_scores"] = comparisons.unscored_games;
    line["pairs"] = Json::array();
    for (const Comparison& pair : comparisons.pairs) line["pairs"].push_back(comparison_json(standings, pair));
    return to_text(line);
}

}  // namespace sandtable::arena
