#include "sim/core/box.hpp"

#include <cstdlib>
#include <limits>

namespace sandtable {

Length Box::reach(Direction direction) const {
    return scaled(half_depth, std::abs(alignment(forward, direction)), Direction::one) +
           scaled(half_width, std::abs(alignment(forward.left(), direction)), Direction::one);
}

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
    Separation widest{{std::numeric_limits<std::int32_t>::min()}, {}};
    for (const Direction axis : {a.forward, b.forward, a.forward.left(), b.forward.left()}) {
        const Length offset = along(b.centre - a.centre, axis);
        const Length gap = abs(offset) - a.reach(axis) - b.reach(axis);
        if (gap > widest.gap) widest = {gap, offset < 0_m ? -axis : axis};
    }
    return widest;
}

}  // namespace sandtable
