#include "sim/match/tick_pacer.hpp"

#include <algorithm>

#include "sim/core/quantity.hpp"

namespace sandtable::match {
namespace {

/// Half a tick at normal speed.
constexpr double late_threshold_s = 0.05;
/// After a longer stall, such as a suspended laptop, the match continues from where it was and does not catch up.
constexpr double max_catch_up_s = 1;

}  // namespace

void TickPacer::restart(WallTime now, std::optional<double> speed) {
    period_ = speed ? 1 / (*speed * ticks_per_second) : 0;
    next_tick_ = now + period_;
}

bool TickPacer::take_tick(WallTime now) {
    if (now < next_tick_) return false;
    if (period_ > 0 && now - next_tick_ > late_threshold_s) ++late_ticks_;
    next_tick_ = std::max(next_tick_, now - max_catch_up_s) + period_;
    return true;
}

}  // namespace sandtable::match
