#pragma once

#include <optional>

#include "sim/match/wall_time.hpp"

namespace sandtable::match {

/// Says when each tick is due, at a given speed.
class TickPacer {
public:
    /// Counts afresh from `now`, so that time spent standing still is not made up for.
    void restart(WallTime now, std::optional<double> speed);

    /// Whether a tick is due. If so, it counts as played.
    [[nodiscard]] bool take_tick(WallTime now);
    [[nodiscard]] WallTime next_tick() const { return next_tick_; }
    [[nodiscard]] int late_ticks() const { return late_ticks_; }

private:
    /// Zero at full speed.
    double period_ = 0;
    WallTime next_tick_ = 0;
    int late_ticks_ = 0;
};

}  // namespace sandtable::match
