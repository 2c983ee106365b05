#include "app/session/connection/turn_skipper.hpp"

#include <algorithm>

namespace sandtable::app {
namespace {

/// Ends the seat's turn if one is open. False once there is a new event, or the seat is no longer a human's.
bool skip_turn(const match::SeatHandle& seat, std::size_t& events_read) {
    const auto snapshot = seat.snapshot();
    if (!snapshot || snapshot->status.participants[seat.seat().index].kind != match::SeatKind::human) return false;
    for (events_read = std::max(events_read, snapshot->events.oldest()); events_read < snapshot->events.size();
         ++events_read) {
        if (snapshot->events[events_read].alarm) return false;
    }
    const auto turn = snapshot->status.turn;
    return !turn || !snapshot->status.awaits(seat.seat()) || seat.end_turn(*turn);
}

}  // namespace

match::SeatHandle TurnSkipper::handle_of(Seat seat) const {
    return {*host_, {room_id_, seat}, match::SeatKind::human};
}

void TurnSkipper::toggle(Seat seat) {
    const auto snapshot = is_skipping(seat) ? nullptr : handle_of(seat).snapshot();
    events_read_[seat.index] = snapshot ? std::optional(snapshot->events.size()) : std::nullopt;
}

void TurnSkipper::update() {
    for (Seat seat; seat.index < max_seats; ++seat.index) {
        auto& events_read = events_read_[seat.index];
        if (events_read && !skip_turn(handle_of(seat), *events_read)) events_read.reset();
    }
}

}  // namespace sandtable::app
