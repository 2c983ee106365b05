#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>

#include "sim/core/angle.hpp"
#include "sim/core/quantity.hpp"

namespace sandtable {

/// A position, or the offset between two positions. x runs east and y north.
struct Point {
    Length x;
    Length y;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    constexpr Point& operator+=(Point other) { return *this = *this + other; }
};

/// A position and a facing.
struct Pose {
    Point position;
    Angle facing;

    friend constexpr bool operator==(Pose, Pose) = default;
};

/// The straight line between two points.
struct Segment {
    Point from;
    Point to;
};

/// A circle on the ground.
struct Circle {
    Point centre;
    Length radius;

    friend bool operator==(const Circle&, const Circle&) = default;
};

/// An upper bound on the rounding error of this geometry. A quick test with this margin agrees with the exact test.
inline constexpr Length rounding_error = 2_cm;

/// A part of a segment, as distances from its start.
struct Interval {
    Length begin;
    Length end;

    [[nodiscard]] constexpr Length length() const { return end - begin; }
    [[nodiscard]] constexpr bool is_empty() const { return begin >= end; }
};

[[nodiscard]] constexpr std::int64_t squared(Length length) {
    return std::int64_t{length.count} * length.count;
}

[[nodiscard]] constexpr std::int64_t dot(Point a, Point b) {
    return std::int64_t{a.x.count} * b.x.count + std::int64_t{a.y.count} * b.y.count;
}

[[nodiscard]] constexpr std::int64_t cross(Point a, Point b) {
    return std::int64_t{a.x.count} * b.y.count - std::int64_t{a.y.count} * b.x.count;
}

[[nodiscard]] constexpr std::int64_t distance_squared(Point a, Point b) {
    return dot(a - b, a - b);
}

[[nodiscard]] constexpr bool within(Point a, Point b, Length reach) {
    return distance_squared(a, b) <= squared(reach);
}

[[nodiscard]] constexpr Point operator*(Direction direction, Length length) {
    return {scaled(length, direction.x, Direction::one), scaled(length, direction.y, Direction::one)};
}

/// The component of `offset` in `direction`.
[[nodiscard]] constexpr Length along(Point offset, Direction direction) {
    return {static_cast<std::int32_t>(dot(offset, {{direction.x}, {direction.y}}) / Direction::one)};
}

/// The same without its sign, which is quicker.
[[nodiscard]] inline Length abs_along(Point offset, Direction direction) {
    return {static_cast<std::int32_t>(std::abs(dot(offset, {{direction.x}, {direction.y}})) / Direction::one)};
}

/// `numerator / denominator`, for a numerator below 2^53, where a floating-point division gives exactly that. Unlike
/// 64-bit integer divisions, several of those can run at once.
[[nodiscard]] inline std::int32_t quotient(std::int64_t numerator, std::int64_t denominator) {
    return static_cast<std::int32_t>(static_cast<double>(numerator) / static_cast<double>(denominator));
}

/// The square root of an area in square millimetres, rounded down.
[[nodiscard]] inline Length sqrt_length(std::int64_t area) {
    // IEEE 754 specifies every bit of a square root, and these areas are far below 2^52, so all platforms agree.
    return {static_cast<std::int32_t>(std::sqrt(static_cast<double>(area)))};
}

[[nodiscard]] inline Length distance(Point a, Point b) {
    return sqrt_length(distance_squared(a, b));
}

[[nodiscard]] inline Angle bearing(Point from, Point to) {
    return angle_of((to.x - from.x).count, (to.y - from.y).count);
}

/// East if `from` equals `to`.
[[nodiscard]] Direction direction_to(Point from, Point to);

/// The point at the fraction `part / whole` of the segment.
[[nodiscard]] Point point_along(const Segment& segment, std::int64_t part, std::int64_t whole);
[[nodiscard]] Point nearest_point(const Segment& segment, Point point);
[[nodiscard]] std::int64_t distance_squared(const Segment& segment, Point point);
[[nodiscard]] std::int64_t distance_squared(const Segment& a, const Segment& b);

[[nodiscard]] constexpr bool intersect(const Segment& a, const Segment& b) {
    const auto side_of = [](const Segment& line, Point point) {
        return cross(line.to - line.from, point - line.from) <=> 0;
    };
    return side_of(a, b.from) != side_of(a, b.to) && side_of(b, a.from) != side_of(b, a.to);
}

/// The part of `segment` that lies inside `circle`, which may be empty. `length` is the segment's length.
[[nodiscard]] inline Interval interval_inside(const Segment& segment, Length length, const Circle& circle) {
    const Point offset = segment.to - segment.from;
    const Point to_centre = circle.centre - segment.from;
    const std::int64_t off_line = cross(offset, to_centre);
    if (std::abs(off_line) >= std::int64_t{circle.radius.count} * length.count) return {};

    const std::int64_t miss = quotient(off_line, length.count);
    const Length half_chord = sqrt_length(squared(circle.radius) - miss * miss);
    const Length middle{quotient(dot(offset, to_centre), length.count)};
    return {std::max(middle - half_chord, 0_m), std::min(middle + half_chord, length)};
}

}  // namespace sandtable
