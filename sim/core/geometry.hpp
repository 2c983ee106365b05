#pragma once

#include <cstdint>
#include <optional>

#include "sim/core/angle.hpp"
#include "sim/core/quantity.hpp"

namespace sandtable {

/// A place, or the way from one place to another. x runs east and y north.
struct Point {
    Length x;
    Length y;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    constexpr Point& operator+=(Point other) { return *this = *this + other; }
};

struct Pose {
    Point position;
    Angle facing;

    friend constexpr bool operator==(Pose, Pose) = default;
};

struct Segment {
    Point from;
    Point to;
};

struct Circle {
    Point centre;
    Length radius;

    friend bool operator==(const Circle&, const Circle&) = default;
};

/// A part of a segment, as distances from its start.
struct Stretch {
    Length begin;
    Length end;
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

/// How far `offset` goes in `direction`.
[[nodiscard]] constexpr Length along(Point offset, Direction direction) {
    return {static_cast<std::int32_t>(dot(offset, {{direction.x}, {direction.y}}) / Direction::one)};
}

/// The side of a square of this area, rounded down.
[[nodiscard]] Length root(std::int64_t area);

[[nodiscard]] Length distance(Point a, Point b);
[[nodiscard]] Angle bearing(Point from, Point to);
/// East if the two are the same point.
[[nodiscard]] Direction direction_to(Point from, Point to);

/// The point that lies `part / whole` of the way along.
[[nodiscard]] Point point_along(const Segment& segment, std::int64_t part, std::int64_t whole);
[[nodiscard]] Point nearest_point(const Segment& segment, Point point);
[[nodiscard]] std::int64_t distance_squared(const Segment& segment, Point point);
[[nodiscard]] std::int64_t distance_squared(const Segment& a, const Segment& b);
[[nodiscard]] bool intersect(const Segment& a, const Segment& b);

/// The part of `segment`, whose length is `length`, that lies inside `circle`.
[[nodiscard]] std::optional<Stretch> stretch_inside(const Segment& segment, Length length, const Circle& circle);

}  // namespace sandtable
