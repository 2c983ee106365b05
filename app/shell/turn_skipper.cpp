#include "app/shell/turn_skipper.hpp"

#include <algorithm>

namespace sandtable::app {

TurnSkipper::TurnSkipper(match::SeatHandle seat)
    : seat_(std::move(seat)), events_heard_(seat_.snapshot()->events.size()) {}

bool TurnSkipper::carry_on() {
    const auto player_snapshot = seat_.snapshot();
    if (!player_snapshot || player_snapshot->status.participants[seat_.seat().index].kind != match::SeatKind::human)
        return false;
    for (events_heard_ = std::max(events_heard_, player_snapshot->events.oldest());
         events_heard_ < player_snapshot->events.size(); ++events_heard_) {
        if (player_snapshot->events[events_heard_].alarm) return false;
    }
    const auto turn = player_snapshot->status.turn;
    return !turn || !player_snapshot->status.awaits(seat_.seat()) || seat_.end_turn(*turn);
}

}  // namespace sandtable::app
