#pragma once

#include "sim/match/seat_handle.hpp"

namespace sandtable::app {

/// Ends a human's turns for them, until their army has news.
class TurnSkipper {
public:
    explicit TurnSkipper(match::SeatHandle seat);

    /// Ends the turn if one is open. False once there is news, or the seat is no longer a human's.
    [[nodiscard]] bool carry_on();

private:
    match::SeatHandle seat_;
    std::size_t events_heard_;
};

}  // namespace sandtable::app
