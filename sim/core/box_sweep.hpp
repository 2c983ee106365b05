#pragma once

#include "sim/core/box.hpp"

namespace sandtable {

/// `distance_until_contact` without its quick test.
[[nodiscard]] Length sweep_box(const Box& mover, const Box& obstacle, Length margin, Length max_distance);

/// How far `mover` can go straight ahead before it is within `margin` of `obstacle`. Zero if it is already that close,
/// and never more than `max_distance`.
[[nodiscard]] inline Length distance_until_contact(const Box& mover, const Box& obstacle, Length margin,
                                                   Length max_distance) {
    // Most obstacles lie so far to one side that their facing does not matter.
    const Length widest = mover.half_width + obstacle.half_width + obstacle.half_depth + margin + rounding_error;
    if (abs_along(obstacle.centre - mover.centre, mover.forward.left()) >= widest) return max_distance;
    return sweep_box(mover, obstacle, margin, max_distance);
}

}  // namespace sandtable
