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
    const auto [rightmost, leftmost] = std::minmax({cross(way, a), cross(way, b)});
    const auto [hindmost, foremost] = std::minmax({dot(way, a), dot(way, b)});
    return std::max({rightmost, -leftmost, hindmost - dot(way, way), -foremost}) > far;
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
    const Length nearer_end = sqrt_length(std::min(distance_squared(axis, line.from), distance_squared(axis, line.to)));
    const Length needed = std::clamp(nearer_end, radius, radius + clearance) - 10_cm;
    return distance_squared(axis, line) < squared(needed);
}

}  // namespace sandtable::battle
