#pragma once

#include <optional>

#include "sim/match/wall_time.hpp"

namespace sandtable::match {

/// Schedules ticks in wall time, at a given speed.
class TickPacer {
public:
    /// Schedules from `now`, so that the match does not catch up on time when it stood still.
    void restart(WallTime now, std::optional<double> speed);

    /// Whether a tick is due. If so, the schedule moves on to the next tick.
    [[nodiscard]] bool take_tick(WallTime now);
    [[nodiscard]] WallTime next_tick() const { return next_tick_; }
    [[nodiscard]] int late_ticks() const { return late_ticks_; }

private:
    /// Wall seconds per tick. Zero at full speed.
    double period_ = 0;
    WallTime next_tick_ = 0;
    int late_ticks_ = 0;
};

}  // namespace sandtable::match
