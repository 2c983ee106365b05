#include "app/panels/wording.hpp"

#include <fmt/format.h>

namespace sandtable::app {

std::string army_title(const match::RoomStatus& status, Seat seat) {
    const match::Participant& player = status.participants[seat.index];
    std::string name = player.owner == match::SeatKind::bot ? player.name + " bot" : player.name;
    if (player.is_taken_over()) name = "you, for " + name;
    if (player.owner == match::SeatKind::human &&
        std::ranges::count(status.participants, player.owner, &match::Participant::owner) == 1)
        name = "you";
    return fmt::format("{} · {}", capitalised(seat.colour()), name);
}

std::string tally_of(const match::CallLog::Contents& log) {
    return fmt::format("{} call{}, {} refused", log.calls, log.calls == 1 ? "" : "s", log.refusals);
}

std::string agent_activity(const match::CallLog::Contents& log) {
    if (log.latest.empty()) return {};
    const match::Call& last = *log.latest.back();
    if (last.reply.empty()) return fmt::format("In {} · thought {:.0f} s", last.tool, last.thought_s);
    return fmt::format("{:.0f} s since {}", match::wall_now() - log.last_reply_at, last.tool);
}

std::string in_words(std::string_view name) {
    std::string words(name);
    std::ranges::replace(words, '_', ' ');
    return words;
}

std::string doing(const battle::Appearance& regiment) {
    if (regiment.activity == battle::Activity::charging) return "Charging";
    if (regiment.activity == battle::Activity::holding && regiment.braced) return "Braced";
    return capitalised(name_of(regiment.activity));
}

}  // namespace sandtable::app
