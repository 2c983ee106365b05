#include "sim/match/viewer_event_logs.hpp"

#include <algorithm>
#include <memory>
#include <utility>

namespace sandtable::match {

void ViewerEventLogs::append(Event event, SeatSet audience, std::size_t seats) {
    const auto shared = std::make_shared<const Event>(std::move(event));
    for (Seat seat; seat.index < seats; ++seat.index) {
        if (audience.has(seat)) logs_[seat.index].append(shared);
    }
    logs_.back().append(shared);
}

void ViewerEventLogs::keep_last(std::size_t count) {
    for (EventLog& log : logs_) log.keep_last(count);
}

std::array<std::size_t, max_seats + 1> ViewerEventLogs::sizes() const {
    std::array<std::size_t, max_seats + 1> lengths{};
    std::ranges::transform(logs_, lengths.begin(), &EventLog::size);
    return lengths;
}

}  // namespace sandtable::match
