#include "sim/match/room_status.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "sim/core/text.hpp"

namespace sandtable::match {

std::string_view name_of(SeatKind kind) {
    return seat_kind_names[std::to_underlying(kind)];
}

std::string_view name_of(ClockKind kind) {
    return clock_kind_names[std::to_underlying(kind)];
}

std::string_view name_of(Phase phase) {
    return phase_names[std::to_underlying(phase)];
}

std::optional<Seat> RoomStatus::home_seat() const {
    for (const SeatKind kind : {SeatKind::human, SeatKind::agent}) {
        const auto count = std::ranges::count(participants, kind, &Participant::owner);
        if (count > 1) break;
        const auto found = std::ranges::find(participants, kind, &Participant::owner);
        if (count == 1) return Seat{static_cast<std::size_t>(found - participants.begin())};
    }
    return std::nullopt;
}

bool RoomStatus::is_in_play(Seat seat) const {
    return (phase == Phase::deployment || phase == Phase::battle) && !eliminated.has(seat);
}

bool RoomStatus::is_hot_seat() const {
    std::optional<Seat> first_human;
    for (Seat seat; !playtest && seat.index < participants.size(); ++seat.index) {
        if (participants[seat.index].kind != SeatKind::human) continue;
        if (first_human && !teams.same_team(*first_human, seat)) return true;
        first_human = first_human.value_or(seat);
    }
    return false;
}

bool RoomStatus::awaits(Seat seat) const {
    if (phase == Phase::deployment) return !deployed.has(seat);
    const Participant& player = participants[seat.index];
    return phase == Phase::battle && turn && !turn_running && player.kind != SeatKind::bot && !player.ended_turn &&
           !eliminated.has(seat);
}

std::string_view RoomStatus::status_of(Seat seat) const {
    if (result && std::ranges::count(result->winners, seat) > 0) return "won";
    if (eliminated.has(seat)) return "eliminated";
    if (result) return result->winners.empty() ? "drew" : "lost";
    if (!participants[seat.index].present) return "not_connected";
    if (phase == Phase::deployment) return awaits(seat) ? "deploying" : "deployed";
    if (phase != Phase::battle) return "ready";
    if (turn && !turn_running) return awaits(seat) ? "thinking" : turn_based ? "submitted" : "turn_ended";
    return "playing";
}

bool is_shown_to_spectators(const Event& event, const RoomStatus& status) {
    if (event.kind == "order") return event.seat && status.participants[event.seat->index].kind != SeatKind::bot;
    return !event.noisy && !event.routine;
}

std::string RoomStatus::result_text() const {
    if (!result) return {};
    std::string reason(result->reason);
    std::ranges::replace(reason, '_', ' ');
    std::vector<std::string> names;
    for (const Seat seat : result->winners) {
        names.push_back(fmt::format("{} ({})", capitalised(seat.colour()), participants[seat.index].name));
    }
    if (names.empty()) return fmt::format("A draw: {}.", reason);
    return fmt::format("{} {}: {}.", join_words(names, "and"), names.size() == 1 ? "wins" : "win", reason);
}

}  // namespace sandtable::match
