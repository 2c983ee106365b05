#include "app/panels/wording.hpp"

#include <array>
#include <ctime>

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

std::string agent_activity(const match::CallLog::Contents& log, const Vantage& vantage) {
    if (log.latest.empty()) return {};
    const match::Call& last = *log.latest.back();
    if (!vantage.is_live()) return fmt::format("{} at {}", last.tool, clock_text(last.time.amount()));
    if (last.reply.empty()) return fmt::format("In {} · thought {:.0f} s", last.tool, last.thought_s);
    return fmt::format("{:.0f} s since {}", match::wall_now() - log.last_reply_at, last.tool);
}

std::string map_title(const replay::Header& header) {
    return header.record.title.empty() ? "Unnamed map" : printable(header.record.title, 60);
}

std::string date_text(std::int64_t seconds_since_1970) {
    const std::time_t time = seconds_since_1970;
    const std::tm* local = std::localtime(&time);
    if (local == nullptr) return "No date";
    std::array<char, 48> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%d %b %Y, %H:%M", local)};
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
