#include "sim/core/geometry.hpp"

#include <algorithm>
#include <cmath>

namespace sandtable {
namespace {

int side_of(const Segment& line, Point point) {
    const std::int64_t area = cross(line.to - line.from, point - line.from);
    return static_cast<int>(area > 0) - static_cast<int>(area < 0);
}

}  // namespace

Length root(std::int64_t area) {
    // IEEE 754 fixes every bit of a square root, and these areas are far below 2^52, so this is exact everywhere.
    return {static_cast<std::int32_t>(std::sqrt(static_cast<double>(area)))};
}

Length distance(Point a, Point b) {
    return root(distance_squared(a, b));
}

Angle bearing(Point from, Point to) {
    return angle_of((to.x - from.x).count, (to.y - from.y).count);
}

Direction direction_to(Point from, Point to) {
    // Measured in finer units, so that a way of a few millimetres still gives a vector of unit length.
    constexpr std::int64_t fine = 64;
    const std::int64_t length = root(distance_squared(from, to) * fine * fine).count;
    if (length == 0) return {};
    const Point way = to - from;
    return {scaled(way.x, Direction::one * fine, length).count, scaled(way.y, Direction::one * fine, length).count};
}

Point point_along(const Segment& segment, std::int64_t part, std::int64_t whole) {
    if (whole == 0) return segment.from;
    const Point way = segment.to - segment.from;
    return segment.from + Point{scaled(way.x, part, whole), scaled(way.y, part, whole)};
}

Point nearest_point(const Segment& segment, Point point) {
    const Point way = segment.to - segment.from;
    const std::int64_t whole = dot(way, way);
    return point_along(segment, std::clamp(dot(point - segment.from, way), std::int64_t{0}, whole), whole);
}

std::int64_t distance_squared(const Segment& segment, Point point) {
    return distance_squared(nearest_point(segment, point), point);
}

std::int64_t distance_squared(const Segment& a, const Segment& b) {
    if (intersect(a, b)) return 0;
    return std::min({distance_squared(a, b.from), distance_squared(a, b.to), distance_squared(b, a.from),
                     distance_squared(b, a.to)});
}

bool intersect(const Segment& a, const Segment& b) {
    return side_of(a, b.from) != side_of(a, b.to) && side_of(b, a.from) != side_of(b, a.to);
}

std::optional<Stretch> stretch_inside(const Segment& segment, Length length, const Circle& circle) {
    const Point way = segment.to - segment.from;
    const Point to_centre = circle.centre - segment.from;
    const std::int64_t off_line = cross(way, to_centre);
    if (std::abs(off_line) >= std::int64_t{circle.radius.count} * length.count) return std::nullopt;

    const std::int64_t miss = off_line / length.count;
    const Length half_chord = root(squared(circle.radius) - miss * miss);
    const Length middle{static_cast<std::int32_t>(dot(way, to_centre) / length.count)};
    const Stretch inside{std::max(middle - half_chord, 0_m), std::min(middle + half_chord, length)};
    if (inside.begin >= inside.end) return std::nullopt;
    return inside;
}

}  // namespace sandtable
