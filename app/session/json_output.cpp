#include "app/session/json_output.hpp"

#include <nlohmann/json.hpp>

#include "mcp/tools/common/game_adapter.hpp"
#include "sim/core/json/json.hpp"
#include "sim/replay/line_codec.hpp"

namespace sandtable::app {

namespace {

Json winner_seats(const match::RoomStatus& status) {
    Json winners = Json::array();
    if (!status.result) return winners;
    for (const Seat seat : status.result->winners) winners.push_back(seat.number());
    return winners;
}

Json hosted_agents_json(std::span<const players::SeatReport> hosted) {
    Json agents = Json::array();
    for (const players::SeatReport& each : hosted) {
        Json agent{{"seat", each.assignment.seat ? Json(each.assignment.seat->number()) : Json()},
                   {"player", each.player}};
        if (!each.holds_seat) agent["role"] = name_of(each.assignment.role);
        agent.update(usage_json(each.report.usage));
        agents.push_back(std::move(agent));
    }
    return agents;
}

Json replay_path_json(const replay::ReplayBuffer::FileStatus& replay) {
    return replay.path.empty() ? Json() : Json(absolute(replay.path).string());
}

}  // namespace

std::string ready_line(const match::Host& host, const std::string& url, const std::string& public_url) {
    Json line{{"event", "ready"}, {"url", url}};
    if (public_url != url) line["public_url"] = public_url;
    for (const std::string& room_id : host.room_ids()) {
        const auto room = host.snapshot(room_id);
        Json seats = Json::array();
        for (Seat seat; seat.index < room->status().participants.size(); ++seat.index) {
            Json& entry = seats.emplace_back(
                Json{{"seat", seat.number()}, {"kind", name_of(room->status().participants[seat.index].kind)}});
            if (room->status().teams.has_allies()) entry["team"] = room->status().teams.number_of(seat);
            if (const auto code = host.credentials().unused_code({room_id, seat}))
                entry[entry["kind"] == "agent" ? "pairing_code" : "co_commander_code"] = *code;
        }
        Json& entry = line["rooms"].emplace_back(
            Json{{"room_id", room_id}, {"game", room->status().game}, {"seats", std::move(seats)}});
        for (const match::Role role : {match::Role::observer, match::Role::dev}) {
            if (const auto code = host.credentials().unused_code({room_id, spectator, role}))
                entry[std::string(name_of(role)) + "_code"] = *code;
        }
    }
    return to_text(line);
}

std::string finished_line(const match::RoomSnapshot& room, const replay::ReplayBuffer::FileStatus& replay,
                          std::span<const players::SeatReport> hosted) {
    const match::RoomStatus& status = room.status();

    Json line{{"event", "finished"},
              {"room_id", status.room_id},
              {"seed", room.seed},
              {"winner_seats", winner_seats(status)},
              {"reason", status.result->reason},
              {"seconds", rounded(status.time.amount())},
              {"state_hash", replay::hash_text(room.final_hash)},
              {"replay", replay_path_json(replay)}};
    if (!hosted.empty()) line["agents"] = hosted_agents_json(hosted);
    if (replay.warning) line["replay_warning"] = *replay.warning;
    if (status.resumed_at) line["resumed_at_s"] = rounded(status.resumed_at->amount());
    if (status.playtest) line["playtest"] = true;
    return to_text(line);
}

std::string stopped_line(const match::RoomSnapshot& room, const replay::ReplayBuffer::FileStatus& replay,
                         std::span<const players::SeatReport> hosted, const players::Interruption& interruption) {
    return to_text({{"event", "stopped"},
                    {"room_id", room.status().room_id},
                    {"reason", interruption.cause == players::Interruption::Cause::budget ? "budget" : "void"},
                    {"message", interruption.message},
                    {"seconds", rounded(room.status().time.amount())},
                    {"replay", replay_path_json(replay)},
                    {"agents", hosted_agents_json(hosted)}});
}

std::string pairing_code_line(const match::RoleAssignment& address, const std::string& code) {
    Json line{{"event", "pairing_code"}, {"room_id", address.room_id}};
    if (address.seat) line["seat"] = address.seat->number();
    if (address.role != match::Role::player) line["role"] = name_of(address.role);
    line["pairing_code"] = code;
    return to_text(line);
}

std::string replay_info_line(const replay::Playback& playback) {
    const replay::Replay& replay = playback.replay();
    const replay::ReplayHeader& header = replay.header();
    const match::RoomStatus status = replay.status_at(replay.moments().size() - 1);
    Json line{{"format", header.format},
              {"game", header.game},
              {"seconds", rounded(status.time.amount())},
              {"complete", replay.is_complete()},
              {"winner_seats", winner_seats(status)},
              {"reason", status.result ? Json(status.result->reason) : Json()},
              {"finished", status.result.has_value()},
              {"map", header.record.title},
              {"seed", header.seed},
              {"clock", name_of(status.clock.kind)},
              {"match_id", header.match_id},
              {"program", header.program},
              {"rules_fingerprint", header.record.rules_fingerprint}};
    if (status.teams.has_allies()) line["teams"] = status.teams.numbers(status.participants.size());
    for (Seat seat; seat.index < status.participants.size(); ++seat.index) {
        const match::Participant& player = status.participants[seat.index];
        line["seats"].push_back({{"seat", seat.number()},
                                 {"kind", name_of(player.owner)},
                                 {"name", player.name},
                                 {"calls", replay.calls_until(seat, status.time).calls}});
    }
    if (status.playtest) line["playtest"] = true;
    if (status.resumed_at) line["resumed_at_s"] = rounded(status.resumed_at->amount());
    return to_text(line);
}

std::string verified_line(const replay::Replay& replay, std::uint64_t state_hash) {
    return to_text({{"verified", true},
                    {"seconds", rounded(replay.moments().back().time.amount())},
                    {"complete", replay.is_complete()},
                    {"state_hash", replay::hash_text(state_hash)}});
}

std::string state_line(const match::PlayerSnapshot& player_snapshot) {
    return to_text(mcp::adapter_for(player_snapshot.status.game).state(player_snapshot));
}

}  // namespace sandtable::app
