#include "sim/battle/model/capsule.hpp"

#include <algorithm>
#include <cstdlib>

namespace sandtable::battle {
namespace {

/// Whether all of `other` lies to one side of `line`, or beyond one end, by more than `reach`.
bool lies_clear_of(const Segment& line, Length length, const Segment& other, Length reach) {
    const Point way = line.to - line.from;
    const Point a = other.from - line.from;
    const Point b = other.to - line.from;
    const std::int64_t far = std::int64_t{(reach + rounding_error).count} * (length.count + 1);
    const auto both_outside = [&](std::int64_t first, std::int64_t second, std::int64_t end) {
        return std::min(first, second) > end + far || std::max(first, second) < -far;
    };
    return both_outside(cross(way, a), cross(way, b), 0) || both_outside(dot(way, a), dot(way, b), dot(way, way));
}

}  // namespace

bool Capsule::covers(Point point, Length margin) const {
    const Length reach = radius + margin;
    const Point way = axis.to - axis.from;
    const std::int64_t aside = std::abs(cross(way, point - axis.from));
    if (aside > std::int64_t{(reach + rounding_error).count} * (length.count + 1)) return false;
    const std::int64_t ahead = dot(way, point - axis.from);
    if (ahead > 0 && ahead < dot(way, way) && aside < std::int64_t{(reach - rounding_error).count} * length.count)
        return true;
    return distance_squared(axis, point) < squared(reach);
}

bool Capsule::may_touch(const Segment& line, Length line_length, Length margin) const {
    return !lies_clear_of(line, line_length, axis, radius + margin) &&
           !lies_clear_of(axis, length, line, radius + margin);
}

bool Capsule::obstructs(const Segment& line, Length line_length, Length clearance) const {
    if (!may_touch(line, line_length, clearance)) return false;
    if (intersect(axis, line)) return true;
    const std::int64_t nearer_end = std::min(distance_squared(axis, line.from), distance_squared(axis, line.to));
    const std::int64_t needed = squared(std::clamp(sqrt_length(nearer_end), radius, radius + clearance) - 10_cm);
    return nearer_end < needed || distance_squared(line, axis.from) < needed ||
           distance_squared(line, axis.to) < needed;
}

}  // namespace sandtable::battle
