#include "sim/core/box.hpp"

#include <algorithm>

namespace sandtable {

std::array<Point, 4> Box::corners() const {
    const Point front = forward * half_depth;
    const Point left = forward.left() * half_width;
    return {centre + front - left, centre + front + left, centre - front + left, centre - front - left};
}

bool Box::contains(Point point, Length tolerance) const {
    return abs_along(point - centre, forward) <= half_depth + tolerance &&
           abs_along(point - centre, forward.left()) <= half_width + tolerance;
}

Separation separation(const Box& a, const Box& b) {
    const AxisOverlap pair(a, b);
    const Point between = b.centre - a.centre;
    const std::array axes{b.forward.left(), a.forward.left(), b.forward, a.forward};
    // Each gap carries its axis in its two lowest bits, so that the widest is found with no branch. A tie goes to the
    // later axis.
    const auto gap_on = [&](std::size_t axis, Length reach) {
        return (abs_along(between, axes[axis]) - reach).count * 4 + static_cast<std::int32_t>(axis);
    };
    const std::int32_t widest = std::max(std::max(gap_on(0, pair.across_second()), gap_on(1, pair.across_first())),
                                         std::max(gap_on(2, pair.along_second()), gap_on(3, pair.along_first())));
    const Direction axis = axes[static_cast<std::size_t>(widest & 3)];
    return {along(between, axis) < 0_m ? -axis : axis, {widest >> 2}};
}

}  // namespace sandtable
