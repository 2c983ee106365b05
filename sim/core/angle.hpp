#pragma once

#include <algorithm>
#include <cstdint>

namespace sandtable {

/// A signed rotation, in 65,536ths of a full turn. Anticlockwise is positive.
using Turn = std::int32_t;

[[nodiscard]] constexpr Turn turn_of(int degrees) {
    return degrees * 65536 / 360;
}

/// A compass direction: east is 0 and north a quarter turn. It wraps by itself.
struct Angle {
    std::uint16_t raw = 0;

    [[nodiscard]] static Angle from_degrees(double degrees);
    /// Above -180 and up to 180. For display only.
    [[nodiscard]] double degrees() const;

    friend constexpr bool operator==(Angle, Angle) = default;
    friend constexpr Angle operator+(Angle angle, Turn turn) { return {static_cast<std::uint16_t>(angle.raw + turn)}; }
    /// The shorter way from `from` round to `to`.
    friend constexpr Turn operator-(Angle to, Angle from) { return static_cast<std::int16_t>(to.raw - from.raw); }
};

/// A vector of length `Direction::one`.
struct Direction {
    static constexpr std::int32_t one = 1 << 14;
    std::int32_t x = one;
    std::int32_t y = 0;

    [[nodiscard]] constexpr Direction left() const { return {-y, x}; }
    friend constexpr Direction operator-(Direction d) { return {-d.x, -d.y}; }
    /// The cosine of the angle between the two, times `one`.
    friend constexpr std::int32_t alignment(Direction a, Direction b) { return (a.x * b.x + a.y * b.y) / one; }

    friend bool operator==(const Direction&, const Direction&) = default;
};

[[nodiscard]] Direction direction_of(Angle angle);

/// The angle of the vector (x, y). East for the zero vector.
[[nodiscard]] Angle angle_of(std::int64_t x, std::int64_t y);

/// How far apart two directions are, whichever way round.
[[nodiscard]] constexpr Turn angle_between(Angle a, Angle b) {
    return a - b < 0 ? -(a - b) : a - b;
}

/// `from`, turned towards `to` by no more than `limit`.
[[nodiscard]] constexpr Angle turned_towards(Angle from, Angle to, Turn limit) {
    return from + std::clamp(to - from, -limit, limit);
}

}  // namespace sandtable
