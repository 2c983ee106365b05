#include "app/session/json_lines.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/content/json_text.hpp"

namespace sandtable::app {

std::string ready_line(Session& session) {
    Json line{{"event", "ready"}, {"url", session.url()}};
    if (session.public_url() != session.url()) line["public_url"] = session.public_url();
    for (const std::string& room_id : session.room_ids()) {
        const auto room = session.host().snapshot(room_id);
        Json seats = Json::array();
        for (Seat seat; seat.index < room->status().participants.size(); ++seat.index) {
            Json& entry = seats.emplace_back(
                Json{{"seat", seat.number()}, {"kind", name_of(room->status().participants[seat.index].kind)}});
            if (const auto code = session.host().credentials().unused_code({room_id, seat}))
                entry["pairing_code"] = *code;
        }
        line["rooms"].push_back({{"room_id", room_id}, {"game", room->status().game}, {"seats", std::move(seats)}});
    }
    return to_text(line);
}

std::string finished_line(const match::RoomSnapshot& room) {
    const match::RoomStatus& status = room.status();
    const match::MatchResult result = status.result.value_or(match::MatchResult{});
    Json winners = Json::array();
    for (const Seat seat : result.winners) winners.push_back(seat.number());
    Json line{{"event", "finished"},
              {"room_id", status.room_id},
              {"seed", room.seed},
              {"winner_seats", std::move(winners)},
              {"reason", result.reason},
              {"seconds", rounded(status.time.amount())},
              {"state_hash", fmt::format("{:016x}", room.final_hash)}};
    if (status.playtest) line["playtest"] = true;
    return to_text(line);
}

std::string pairing_code_line(const match::SeatAddress& address, const std::string& code) {
    return to_text({{"event", "pairing_code"},
                    {"room_id", address.room_id},
                    {"seat", address.seat.number()},
                    {"pairing_code", code}});
}

}  // namespace sandtable::app
