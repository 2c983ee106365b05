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
    const Encounter pair(a, b);
    const Point between = b.centre - a.centre;
    const std::array axes{a.forward, b.forward, a.forward.left(), b.forward.left()};
    const std::array offsets{along(between, axes[0]), along(between, axes[1]), along(between, axes[2]),
                             along(between, axes[3])};
    const std::array gaps{abs(offsets[0]) - pair.along_first(), abs(offsets[1]) - pair.along_second(),
                          abs(offsets[2]) - pair.across_first(), abs(offsets[3]) - pair.across_second()};
    const std::size_t ahead = gaps[1] > gaps[0] ? 1 : 0;
    const std::size_t aside = gaps[3] > gaps[2] ? 3 : 2;
    const std::size_t widest = gaps[aside] > gaps[ahead] ? aside : ahead;
    return {gaps[widest], offsets[widest] < 0_m ? -axes[widest] : axes[widest]};
}

}  // namespace sandtable
