#include "sim/core/geometry.hpp"

#include <algorithm>
#include <cmath>

namespace sandtable {
Direction direction_to(Point from, Point to) {
    // Finer units keep the result at unit length even for points a few millimetres apart.
    constexpr std::int64_t fine = 64;
    const std::int64_t length = sqrt_length(distance_squared(from, to) * fine * fine).count;
    if (length == 0) return {};
    const Point offset = to - from;
    return {quotient(offset.x.count * fine * Direction::one, length),
            quotient(offset.y.count * fine * Direction::one, length)};
}

Point point_along(const Segment& segment, std::int64_t part, std::int64_t whole) {
    if (whole == 0) return segment.from;
    const Point offset = segment.to - segment.from;
    return segment.from + Point{scaled(offset.x, part, whole), scaled(offset.y, part, whole)};
}

Point nearest_point(const Segment& segment, Point point) {
    const Point offset = segment.to - segment.from;
    const std::int64_t whole = dot(offset, offset);
    const std::int64_t part = dot(point - segment.from, offset);
    if (part <= 0) return segment.from;
    return part >= whole ? segment.to : point_along(segment, part, whole);
}

std::int64_t distance_squared(const Segment& segment, Point point) {
    return distance_squared(nearest_point(segment, point), point);
}

std::int64_t distance_squared(const Segment& a, const Segment& b) {
    if (intersect(a, b)) return 0;
    return std::min({distance_squared(a, b.from), distance_squared(a, b.to), distance_squared(b, a.from),
                     distance_squared(b, a.to)});
}

}  // namespace sandtable
