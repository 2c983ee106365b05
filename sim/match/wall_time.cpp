#include "sim/match/wall_time.hpp"

#include <chrono>
#include <condition_variable>
#include <mutex>

namespace sandtable::match {
namespace {

constexpr std::chrono::duration<double> heartbeat_interval{0.1};
constexpr double shortest_suspension_s = 0.6;

class RunningClock {
public:
    WallTime now() {
        const std::scoped_lock lock(mutex_);
        return read();
    }

    void add_detectors(int count) {
        const std::scoped_lock lock(mutex_);
        read();
        detectors_ += count;
    }

private:
    WallTime read() {
        const double steady =
            std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
        const double gap = steady - last_reading_;
        if (detectors_ > 0 && gap > shortest_suspension_s) suspended_s_ += gap - heartbeat_interval.count();
        last_reading_ = steady;
        return steady - suspended_s_;
    }

    std::mutex mutex_;
    int detectors_ = 0;
    double last_reading_ = 0;
    double suspended_s_ = 0;
};

// Made at first use, because a mutex has no constant initialiser on Windows.
RunningClock& running_clock() {
    static RunningClock clock;
    return clock;
}

}  // namespace

WallTime wall_now() {
    return running_clock().now();
}

SuspendDetector::SuspendDetector()
    : heartbeat_([](const std::stop_token& stop) {
          std::mutex mutex;
          std::condition_variable_any stopped;
          std::unique_lock lock(mutex);
          while (!stopped.wait_for(lock, stop, heartbeat_interval, [&] { return stop.stop_requested(); }))
              running_clock().now();
      }) {
    running_clock().add_detectors(1);
}

SuspendDetector::~SuspendDetector() {
    running_clock().add_detectors(-1);
}

}  // namespace sandtable::match
