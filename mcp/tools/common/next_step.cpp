#include "mcp/tools/common/next_step.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "mcp/tools/common/game_adapter.hpp"

namespace sandtable::mcp {

using match::Phase;

std::string_view name_of(TurnStatus turn_status) {
    return std::array<std::string_view, 4>{"your_turn", "waiting", "eliminated",
                                           "finished"}[std::to_underlying(turn_status)];
}

TurnStatus turn_status_of(const match::RoomStatus& status, Viewer viewer) {
    if (status.phase == Phase::finished) return TurnStatus::finished;
    if (!viewer) return TurnStatus::waiting;
    const Seat seat = *viewer;
    if (status.eliminated.has(seat)) return TurnStatus::eliminated;
    if (status.participants[seat.index].is_taken_over()) return TurnStatus::waiting;
    const bool in_real_time = status.phase == Phase::battle && !status.turn;
    return in_real_time || status.awaits(seat) ? TurnStatus::your_turn : TurnStatus::waiting;
}

namespace {

std::string guidance_for_a_player(const match::RoomStatus& status, Seat seat) {
    const TurnStatus turn_status = turn_status_of(status, seat);
    if (turn_status == TurnStatus::finished)
        return status.result_text() + " Make no more calls, and report the result.";
    const auto fights_on = [&](Seat ally) { return !status.eliminated.has(ally); };
    if (turn_status == TurnStatus::eliminated && std::ranges::any_of(status.teams.members_of(seat), fights_on))
        return "Your army is out, but your team fights on, and its win would be yours too. Report that. If you are "
               "asked for the result later, get_match_status has it.";
    if (turn_status == TurnStatus::eliminated) return "You are out of the match. Make no more calls, and report that.";
    if (status.participants[seat.index].is_taken_over())
        return "The host has taken over your seat. Call wait_for_events until it is handed back.";
    switch (status.phase) {
        case Phase::waiting_for_players:
            return "The host has yet to press Start. Call wait_for_events until the match begins.";
        case Phase::agent_connection:
            return "Other agents have yet to connect. Call wait_for_events until the match begins.";
        case Phase::deployment:
            if (turn_status == TurnStatus::your_turn) break;
            return "Your army is deployed. Call wait_for_events until the battle begins.";
        default: break;
    }
    if (turn_status == TurnStatus::waiting)
        return fmt::format("Turn {} has ended for you. Call wait_for_events until the next begins.",
                           status.turn.value_or(0));
    return adapter_for(status.game).move_guidance(status);
}

/// An adviser is an agent that holds no seat, so the match never waits for it.
std::string guidance_for_an_adviser(const Caller& caller) {
    const match::RoomStatus& status = caller.status();
    if (status.result) return status.result_text();
    std::string advice = "Call wait_for_events to follow the match; nobody waits for you.";
    if (caller.on_player_endpoint()) return advice + " This endpoint lists a player's tools, and /mcp lists yours.";
    const auto seat = caller.own_seat();
    if (caller.role() == match::Role::observer || !seat) return advice;
    const match::Participant& player = status.participants[seat->index];
    if (player.owner != match::SeatKind::human) return advice;
    if (status.eliminated.has(*seat)) return "The human is out of the match.";
    advice = fmt::format(
        "A human commands {}. Advise with show_toast, ask_player and call_api's canvas methods, and "
        "deploy, give orders or end a turn only if they want you to: your_turn means their turn. {}",
        seat->colour(), advice);
    return advice + adapter_for(status.game).adviser_guidance(caller, *seat);
}

/// Whether the endpoint lists the tools of another game than the room's.
bool is_on_wrong_endpoint(const Caller& caller) {
    return caller.on_player_endpoint() && caller.connection().endpoint_game != caller.status().game &&
           !caller.status().result;
}

/// Makes a real-time player decide about as often as a lockstep one, unless something urgent happens.
void suggest_wake_arguments(Json& arguments, const match::RoomStatus& status) {
    constexpr double min_game_seconds = 10;
    constexpr double max_game_seconds = 20;
    if (!status.clock.speed) return;
    const auto wall_seconds = [&](double game_seconds) {
        return rounded(std::clamp(game_seconds / *status.clock.speed, 0.1, max_wait_s));
    };
    arguments["timeout_s"] = wall_seconds(max_game_seconds);
    arguments["min_wait_s"] = wall_seconds(min_game_seconds);
    arguments["wake_on"] = adapter_for(status.game).urgent_event_kinds();
}

/// Puts the caller's token and seat first among the call's arguments.
Json with_identity(Json call, const Caller& caller) {
    Json arguments = Json::object();
    const bool header_suffices = caller.on_player_endpoint() && caller.connection().bearer_token == caller.token();
    if (caller.agent()->bridge_id.empty() && !header_suffices) arguments["agent_token"] = caller.token();
    if (caller.role() != match::Role::player && caller.viewer()) arguments["seat"] = caller.viewer()->number();
    arguments.update(call["arguments"]);
    call["arguments"] = std::move(arguments);
    return call;
}

}  // namespace

std::string guidance_for(const Caller& caller) {
    if (caller.is_in_replaced_match()) {
        return caller.status().result_text() +
               " Report the result. The host has since begun another match, in which you keep your seat: if you are to "
               "play that too, call get_match_status.";
    }
    if (is_on_wrong_endpoint(caller)) {
        const GameNames played = adapter_for(caller.status().game).names();
        return fmt::format(
            "This room plays {}, whose tools this endpoint does not list. Ask the user to connect you to /mcp/{} or "
            "/mcp, where your agent_token still holds.",
            played.title, played.id);
    }
    return caller.agent()->holds_seat ? guidance_for_a_player(caller.status(), caller.viewer().value())
                                      : guidance_for_an_adviser(caller);
}

Json waiting_call(const Caller& caller) {
    return with_identity({{"tool", "wait_for_events"}, {"arguments", {{"timeout_s", rounded(max_wait_s)}}}}, caller);
}

Json next_call(const Caller& caller, bool has_state) {
    const match::RoomStatus& status = caller.status();
    const TurnStatus turn_status = turn_status_of(status, caller.viewer());
    if (turn_status == TurnStatus::finished || turn_status == TurnStatus::eliminated || is_on_wrong_endpoint(caller)) {
        return {{"tool", nullptr}, {"note", guidance_for(caller)}};
    }
    if (turn_status == TurnStatus::waiting || !caller.agent()->holds_seat) return waiting_call(caller);
    Json call = adapter_for(status.game).move_call(status, has_state);
    if (caller.on_player_endpoint() && call["tool"] == "wait_for_events")
        suggest_wake_arguments(call["arguments"], status);
    return with_identity(std::move(call), caller);
}

Json result_json(const match::RoomStatus& status, Viewer viewer) {
    const match::MatchResult result = status.result.value_or(match::MatchResult{});
    Json winners = Json::array();
    for (const Seat winner : result.winners) winners.push_back(winner.number());
    Json json{{"winner_seats", std::move(winners)}, {"reason", result.reason}};
    if (viewer) json["you"] = status.status_of(*viewer);
    return json;
}

Json participants_json(const match::RoomStatus& status) {
    Json participants = Json::array();
    for (Seat seat; seat.index < status.participants.size(); ++seat.index) {
        const match::Participant& participant = status.participants[seat.index];
        participants.push_back({{"seat", seat.number()},
                                {"army", seat.colour()},
                                {"name", participant.name},
                                {"kind", name_of(participant.owner)},
                                {"status", status.status_of(seat)}});
        if (status.teams.has_allies()) participants.back()["team"] = status.teams.number_of(seat);
    }
    return participants;
}

Json speed_json(const match::ClockSetup& clock) {
    return clock.speed ? rounded(*clock.speed, 2) : Json("max");
}

}  // namespace sandtable::mcp
