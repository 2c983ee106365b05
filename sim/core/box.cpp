#include "sim/core/box.hpp"

namespace sandtable {

std::array<Point, 4> Box::corners() const {
    const Point front = forward * half_depth;
    const Point left = forward.left() * half_width;
    return {centre + front - left, centre + front + left, centre - front + left, centre - front - left};
}

bool Box::contains(Point point, Length tolerance) const {
    return abs(along(point - centre, forward)) <= half_depth + tolerance &&
           abs(along(point - centre, forward.left())) <= half_width + tolerance;
}

Separation separation(const Box& a, const Box& b) {
    const AxisOverlap pair(a, b);
    const Point between = b.centre - a.centre;
    const auto across = [&](Direction axis, Length reach) {
        const Length offset = along(between, axis);
        return Separation{offset < 0_m ? -axis : axis, abs(offset) - reach};
    };
    const auto wider = [](Separation first, Separation second) { return second.gap > first.gap ? second : first; };
    return wider(wider(across(a.forward, pair.along_first()), across(b.forward, pair.along_second())),
                 wider(across(a.forward.left(), pair.across_first()), across(b.forward.left(), pair.across_second())));
}

}  // namespace sandtable
