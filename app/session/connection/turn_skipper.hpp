#pragma once

#include <array>
#include <optional>
#include <string>

#include "sim/match/seat_handle.hpp"

namespace sandtable::app {

/// Ends turns for the humans who asked for it, until their army has a new event. It also works behind a hot seat's
/// curtain.
class TurnSkipper {
public:
    TurnSkipper(match::Host& host, std::string room_id) : host_(&host), room_id_(std::move(room_id)) {}

    void toggle(Seat seat);
    void stop_all() { events_read_ = {}; }
    [[nodiscard]] bool is_skipping(Seat seat) const { return events_read_[seat.index].has_value(); }
    /// Ends each open turn that is to be skipped.
    void update();

private:
    [[nodiscard]] match::SeatHandle handle_of(Seat seat) const;

    match::Host* host_;
    std::string room_id_;
    /// For each seat that is skipping, how many of its events have been checked.
    std::array<std::optional<std::size_t>, max_seats> events_read_;
};

}  // namespace sandtable::app
