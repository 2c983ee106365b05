#include "sim/core/box_sweep.hpp"

#include <algorithm>
#include <cstdlib>

namespace sandtable {

Length sweep_box(const Box& mover, const Box& obstacle, Length margin, Length max_distance) {
    // A lower rate along an axis counts as no movement along that axis. This also keeps the quotients in range.
    constexpr int min_rate = Direction::one / 1000;
    const Point between = obstacle.centre - mover.centre;
    const AxisOverlap pair(mover, obstacle);
    if (abs_along(between, mover.forward.left()) >= pair.across_first() + margin) return max_distance;

    Length enters = 0_m;
    Length leaves = max_distance;
    const auto overlaps_along = [&](Direction axis, Length reach) {
        const int rate = cos_between(mover.forward, axis);
        const Length offset = along(between, rate < 0 ? -axis : axis);
        if (std::abs(rate) <= min_rate) return abs(offset) < reach;
        const auto run_over = [&](Length way) {
            return Length{quotient(std::int64_t{way.count} * Direction::one, std::abs(rate))};
        };
        enters = std::max(enters, run_over(offset - reach));
        leaves = std::min(leaves, run_over(offset + reach));
        return enters < leaves;
    };
    const bool overlaps = overlaps_along(mover.forward, pair.along_first() + margin) &&
                          overlaps_along(obstacle.forward, pair.along_second() + margin) &&
                          overlaps_along(obstacle.forward.left(), pair.across_second() + margin);
    return overlaps ? enters : max_distance;
}

}  // namespace sandtable
