#include "mcp/tools/guidance.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace sandtable::mcp {

using match::Phase;

std::string_view name_of(Standing standing) {
    return std::array<std::string_view, 4>{"your_turn", "waiting", "eliminated",
                                           "finished"}[std::to_underlying(standing)];
}

Standing standing_of(const match::RoomStatus& status, Seat seat) {
    if (status.phase == Phase::finished) return Standing::finished;
    if (status.eliminated.has(seat)) return Standing::eliminated;
    if (status.participants[seat.index].is_taken_over()) return Standing::waiting;
    const bool in_real_time = status.phase == Phase::battle && !status.turn;
    return in_real_time || status.awaits(seat) ? Standing::your_turn : Standing::waiting;
}

std::string guidance_for(const match::RoomStatus& status, Seat seat) {
    const Standing standing = standing_of(status, seat);
    if (standing == Standing::finished) return status.result_text() + " Make no more calls, and report the result.";
    if (standing == Standing::eliminated)
        return "Your army is broken and you are out. Make no more calls, and report that.";
    if (status.participants[seat.index].is_taken_over())
        return "The host has taken over your seat. Call wait_for_events until it is handed back.";
    switch (status.phase) {
        case Phase::waiting_for_players:
            return "The host has yet to press Start. Call wait_for_events until deployment begins.";
        case Phase::agent_connection:
            return "Other agents have yet to connect. Call wait_for_events until deployment begins.";
        case Phase::deployment:
            return standing == Standing::your_turn
                       ? "Deploy now: read get_my_army, then call deploy_army. With no placements it uses the "
                         "suggested line."
                       : "Your army is deployed. Call wait_for_events until the battle begins.";
        default: break;
    }
    if (!status.turn)
        return "The battle runs in real time. Call wait_for_events with your orders, again and again, until it ends.";
    if (standing == Standing::waiting)
        return fmt::format("Turn {} has ended. Call wait_for_events until the next begins.", *status.turn);
    return fmt::format(
        "The clock is stopped for turn {0}. Call end_turn with turn {0} and your orders; then {1:g} s of battle are "
        "played. You have {2:g} s of real time for each turn, after which it ends without you.",
        *status.turn, status.clock.turn_length.amount(), status.clock.turn_timeout_s);
}

Json next_call(const Player& player, bool knows_its_army) {
    const match::RoomStatus& status = player.status();
    const Standing standing = standing_of(status, player.seat().seat());
    if (standing == Standing::finished || standing == Standing::eliminated) {
        return {{"tool", nullptr}, {"note", guidance_for(status, player.seat().seat())}};
    }
    Json arguments{{"agent_token", player.token()}};
    std::string_view tool = "wait_for_events";
    if (standing == Standing::waiting) {
        arguments["timeout_s"] = 25;
    } else if (status.phase == Phase::deployment) {
        tool = knows_its_army ? "deploy_army" : "get_my_army";
        if (knows_its_army) arguments["placements"] = Json::array();
    } else {
        if (status.turn) {
            tool = "end_turn";
            arguments["turn"] = *status.turn;
        }
        arguments["orders"] = Json::array();
    }
    return {{"tool", tool}, {"arguments", std::move(arguments)}};
}

Json result_json(const match::RoomStatus& status, Seat seat) {
    const match::MatchResult result = status.result.value_or(match::MatchResult{});
    Json winners = Json::array();
    for (const Seat winner : result.winners) winners.push_back(winner.number());
    return {{"winner_seats", std::move(winners)}, {"reason", result.reason}, {"you", status.status_of(seat)}};
}

}  // namespace sandtable::mcp
