#include "app/shell/turn_skipper.hpp"

#include <algorithm>

namespace sandtable::app {

TurnSkipper::TurnSkipper(match::SeatHandle seat) : seat_(std::move(seat)), events_heard_(seat_.look()->events.size()) {}

bool TurnSkipper::carry_on() {
    const auto outlook = seat_.look();
    if (!outlook || outlook->status.participants[seat_.seat().index].kind != match::SeatKind::human) return false;
    for (events_heard_ = std::max(events_heard_, outlook->events.oldest()); events_heard_ < outlook->events.size();
         ++events_heard_) {
        if (outlook->events[events_heard_].alarm) return false;
    }
    const auto turn = outlook->status.turn;
    return !turn || !outlook->status.awaits(seat_.seat()) || seat_.end_turn(*turn);
}

}  // namespace sandtable::app
