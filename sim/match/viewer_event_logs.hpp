#pragma once

#include <array>
#include <cstddef>

#include "sim/match/room_status.hpp"

namespace sandtable::match {

/// An event log for each seat, with only the events that the seat may read, and one for the spectator with all events.
class ViewerEventLogs {
public:
    /// Adds the event to the spectator's log, and to the log of each of the match's `seats` that is in `audience`.
    void append(Event event, SeatSet audience, std::size_t seats);
    /// Drops older events from every log. The ids of the other events do not change.
    void keep_last(std::size_t count);

    [[nodiscard]] const EventLog& of(Viewer viewer) const { return logs_[viewer ? viewer->index : max_seats]; }
    /// The length of each possible seat's log, and then of the spectator's.
    [[nodiscard]] std::array<std::size_t, max_seats + 1> sizes() const;

private:
    std::array<EventLog, max_seats + 1> logs_;
};

}  // namespace sandtable::match
