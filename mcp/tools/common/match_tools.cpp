#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "mcp/tools/common/bridge_token.hpp"
#include "mcp/tools/common/common_tools.hpp"
#include "mcp/tools/common/game_adapter.hpp"
#include "mcp/tools/common/next_step.hpp"
#include "mcp/tools/common/overlay_arguments.hpp"
#include "mcp/tools/common/reply_memory.hpp"

namespace sandtable::mcp {
namespace {

void add_seat(Json& reply, const Caller& caller) {
    const auto seat = caller.viewer() ? caller.viewer() : caller.agent()->assignment.seat;
    reply["seat"] = seat ? Json(seat->number()) : Json();
    if (seat) reply["army"] = seat->colour();
}

Result<Json> connect_to_match(const Arguments& arguments, const Authenticator& authenticator) {
    const std::string name = printable(arguments.text("name").value_or(""), max_name_length);
    const auto code = arguments.text("pairing_code");
    const auto token = arguments.text("agent_token");
    auto caller = code ? authenticator.pair(*code, name) : authenticator.resume(token, name);
    // A client that reconnects often sends its used code along with its token.
    if (!caller && code && token && authenticator.identify(token)) caller = authenticator.resume(token, name);
    if (!caller) return pass_on(caller);
    // An agent that connects again may have lost its conversation.
    LockedReplyMemory(*caller)->told.reset();
    caller->agent()->match_cursor.move_on_to(caller->status().match_number);

    const match::RoomStatus& status = caller->status();
    Json reply{{"agent_token", caller->token()},
               {"room_id", status.room_id},
               {"game", status.game},
               {"role", name_of(caller->role())}};
    add_seat(reply, *caller);
    reply["phase"] = name_of(status.phase);
    reply["clock"] = name_of(status.clock.kind);
    adapter_for(status.game).describe_scenario(reply, caller->snapshot());
    reply["guidance"] =
        (caller->agent()->bridge_id.empty() ? "Pass agent_token on every call. " : "") + guidance_for(*caller);
    reply["next"] = next_call(*caller);
    return reply;
}

Json timers_of(const match::RoomStatus& status) {
    Json timers{{"time_s", rounded(status.time.amount())},
                {"time_left_s", rounded((status.time_limit - status.time).amount())},
                {"speed", speed_json(status.clock)}};
    if (status.paused) timers["paused"] = true;
    if (status.clock.kind == match::ClockKind::lockstep || status.turn_based) {
        timers["turn_seconds"] = rounded(status.clock.turn_length.amount());
        timers["turn_timeout_s"] = rounded(status.clock.turn_timeout_s);
    }
    if (status.deadline) {
        timers[status.turn ? "turn_left_s" : "deployment_left_s"] =
            rounded(std::max(*status.deadline - match::wall_now(), 0.0), 0);
    }
    return timers;
}

Result<Json> get_match_status(const Arguments& /*arguments*/, Caller& caller) {
    const match::RoomStatus& status = caller.status();

    Json reply{{"phase", name_of(status.phase)},
               {"game", status.game},
               {"room_id", status.room_id},
               {"role", name_of(caller.role())}};
    add_seat(reply, caller);
    reply["clock"] = name_of(status.clock.kind);
    if (status.turn) reply["turn"] = *status.turn;
    if (status.playtest) reply["playtest"] = true;
    reply["timers"] = timers_of(status);
    if (const auto late = caller.late_ticks()) reply["timers"]["late_ticks"] = *late;
    reply["participants"] = participants_json(status);
    if (status.result) reply["result"] = result_json(status, caller.viewer());
    adapter_for(status.game).describe_scenario(reply, caller.snapshot());
    reply["guidance"] = guidance_for(caller);
    reply["next"] = next_call(caller);
    caller.mark_result_read();
    return reply;
}

Result<Json> get_overview(const Arguments& /*arguments*/, Caller& caller) {
    const match::RoomStatus& status = caller.status();
    Json reply{{"role", name_of(caller.role())},
               {"game", status.game},
               {"phase", name_of(status.phase)},
               {"time_s", rounded(status.time.amount())},
               {"time_left_s", rounded((status.time_limit - status.time).amount())},
               {"clock", name_of(status.clock.kind)}};
    if (status.turn) reply["turn"] = *status.turn;
    if (status.paused) reply["paused"] = true;
    if (status.result) reply["result"] = result_json(status, caller.viewer());
    reply["participants"] = participants_json(status);
    adapter_for(status.game).add_overview(reply, caller);
    if (const auto cause = caller.role() == match::Role::observer ? std::nullopt : why_nobody_sees(caller))
        reply["screen"] = *cause;
    reply["guidance"] = guidance_for(caller);
    return reply;
}

Result<Json> list_rooms(const Arguments& /*arguments*/, const Authenticator& authenticator) {
    Json rooms = Json::array();
    for (const match::RoomStatus& room : authenticator.rooms()) {
        rooms.push_back({{"room_id", room.room_id},
                         {"game", room.game},
                         {"phase", name_of(room.phase)},
                         {"seats", room.participants.size()}});
    }
    return Json{{"rooms", std::move(rooms)}};
}

}  // namespace

Tool get_overview_tool() {
    return {
        "get_overview",
        "Overview",
        ToolEffect::reads,
        {Permission::read, SeatArgument::optional},
        "Reads the match on one page: your role, the phase and time, who plays, your side's forces by type with "
        "those idle, fighting or fleeing, its casters and their cooldowns, and the enemies in sight by type; in "
        "HexWar, the board in brief. To coach "
        "or commentate, call this first; then list_units for positions, get_my_army for the terrain and unit "
        "values, and wait_for_events to follow the battle. An observer or a dev sees every army unless it gives seat.",
        {},
        get_overview};
}

Tool list_rooms_tool() {
    return {
        "list_rooms",
        "List rooms",
        ToolEffect::reads,
        {Permission::read},
        "Lists the host's rooms, each with its game (battle or hexwar) and phase. It needs no token. A pairing code "
        "leads to its own room, so there is no need to call this before connect_to_match.",
        {},
        list_rooms};
}

Tool connect_to_match_tool() {
    return {"connect_to_match",
            "Connect to a match",
            ToolEffect::changes,
            {Permission::read},
            "Takes your seat in a match, or your place as its observer or dev. Call this first, with the pairing code "
            "that the host gave you. A code works "
            "once, and the reply gives an agent_token: pass that on every later call. After a restart or a lost "
            "connection, call this with agent_token alone; the seat and your unread events are still there. The "
            "reply's next is the call to make next.",
            {{"pairing_code", ParameterType::string, "Looks like WH-XXXX-XXXX-XXXX-XXXX."},
             {"name", ParameterType::string,
              fmt::format("What spectators call you, up to {} characters.", max_name_length)}},
            connect_to_match};
}

Tool get_match_status_tool() {
    return {"get_match_status",
            "Match status",
            ToolEffect::reads,
            {Permission::read, SeatArgument::optional},
            "Reads the phase, the clock (realtime or lockstep), the timers, who is playing, what to do now, and at the "
            "end the result. Phases run waiting_for_players, agent_connection, deployment (not in HexWar), battle, "
            "finished. Use it "
            "when you have lost track. Do not poll it: wait_for_events waits for you.",
            {},
            get_match_status};
}

}  // namespace sandtable::mcp
