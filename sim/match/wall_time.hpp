#pragma once

#include <thread>

namespace sandtable::match {

/// Seconds on a steady clock. Rooms take the time as an argument, so that their tests need not sleep.
using WallTime = double;

[[nodiscard]] WallTime wall_now();

/// While one exists, `wall_now` leaves out any time for which the whole program was stopped, as by Ctrl-Z or on a
/// laptop that sleeps. No agent could have been answered then, so no deadline may count that time.
class SuspendDetector {
public:
    SuspendDetector();
    ~SuspendDetector();
    SuspendDetector(const SuspendDetector&) = delete;
    SuspendDetector& operator=(const SuspendDetector&) = delete;

private:
    /// Reads the clock regularly, so that a long gap between readings can only mean a stop.
    std::jthread heartbeat_;
};

}  // namespace sandtable::match
