#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "mcp/tools/guidance.hpp"
#include "mcp/tools/tool.hpp"

namespace sandtable::mcp {
namespace {

constexpr std::size_t longest_name = 32;

Result<Json> connect_to_match(const Arguments& arguments, const Doorkeeper& door) {
    const std::string name = printable(arguments.text("name").value_or(""), longest_name);
    const auto code = arguments.text("pairing_code");
    const auto token = arguments.text("agent_token");
    auto player = code ? door.pair(*code, name) : door.resume(token, name);
    // A client that reconnects often sends its spent code along with its token.
    if (!player && code && token && door.identify(token)) player = door.resume(token, name);
    if (!player) return pass_on(player);

    const match::RoomStatus& status = player->status();
    const Seat seat = player->seat().seat();
    return Json{{"agent_token", player->token()},
                {"room_id", status.room_id},
                {"game", status.game},
                {"role", "player"},
                {"seat", seat.number()},
                {"army", seat.colour()},
                {"phase", name_of(status.phase)},
                {"clock", name_of(status.clock.kind)},
                {"guidance", "Pass agent_token on every call. " + guidance_for(status, seat)},
                {"next", next_call(*player)}};
}

Json timers_of(const match::RoomStatus& status) {
    Json timers{{"time_s", rounded(status.time.amount())},
                {"time_left_s", rounded((status.time_limit - status.time).amount())},
                {"speed", status.clock.speed ? rounded(*status.clock.speed, 2) : Json("max")}};
    if (status.paused) timers["paused"] = true;
    if (status.clock.kind == match::ClockKind::lockstep) {
        timers["turn_seconds"] = rounded(status.clock.turn_length.amount());
        timers["turn_timeout_s"] = rounded(status.clock.turn_timeout_s);
    }
    if (status.deadline) {
        timers[status.turn ? "turn_left_s" : "deployment_left_s"] =
            rounded(std::max(*status.deadline - match::wall_now(), 0.0), 0);
    }
    return timers;
}

Result<Json> get_match_status(const Arguments& /*arguments*/, Player& player) {
    const match::RoomStatus& status = player.status();
    const Seat own = player.seat().seat();
    Json reply{{"phase", name_of(status.phase)},
               {"game", status.game},
               {"room_id", status.room_id},
               {"seat", own.number()},
               {"clock", name_of(status.clock.kind)}};
    if (status.turn) reply["turn"] = *status.turn;
    if (status.playtest) reply["playtest"] = true;
    reply["timers"] = timers_of(status);
    for (Seat seat; seat.index < status.participants.size(); ++seat.index) {
        const match::Participant& participant = status.participants[seat.index];
        reply["participants"].push_back({{"seat", seat.number()},
                                         {"army", seat.colour()},
                                         {"name", participant.name},
                                         {"kind", name_of(participant.owner)},
                                         {"status", status.status_of(seat)}});
    }
    if (status.result) reply["result"] = result_json(status, own);
    reply["guidance"] = guidance_for(status, own);
    reply["next"] = next_call(player);
    player.mark_result_read();
    return reply;
}

}  // namespace

Tool connect_to_match_tool() {
    return {"connect_to_match",
            "Connect to a match",
            Effect::changes,
            "Takes your seat in a match. Call this first, with the pairing code that the host gave you. A code works "
            "once, and the reply gives an agent_token: pass that on every later call. After a restart or a lost "
            "connection, call this with agent_token alone; the seat and your unread events are still there. The "
            "reply's next is the call to make next.",
            {{"pairing_code", Type::string, "Looks like WH-XXXX-XXXX-XXXX-XXXX."},
             {"name", Type::string, fmt::format("What spectators call you, up to {} characters.", longest_name)}},
            connect_to_match};
}

Tool get_match_status_tool() {
    return {"get_match_status",
            "Match status",
            Effect::reads,
            "Reads the phase, the clock (realtime or lockstep), the timers, who is playing, what to do now, and at the "
            "end the result. Phases run waiting_for_players, agent_connection, deployment, battle, finished. Use it "
            "when you have lost track. Do not poll it: wait_for_events waits for you.",
            {},
            get_match_status};
}

}  // namespace sandtable::mcp
