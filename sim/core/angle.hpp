#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

namespace sandtable {

/// A signed rotation, in 65,536ths of a full turn. Anticlockwise is positive.
using AngleDelta = std::int32_t;

[[nodiscard]] constexpr AngleDelta delta_degrees(int degrees) {
    return degrees * 65536 / 360;
}

/// A compass direction: east is 0 and north is a quarter turn. Arithmetic wraps at a full turn.
struct Angle {
    std::uint16_t raw = 0;

    [[nodiscard]] static Angle from_degrees(double degrees);
    /// Above -180 and up to 180. For display only.
    [[nodiscard]] double degrees() const;

    friend constexpr bool operator==(Angle, Angle) = default;
    friend constexpr Angle operator+(Angle angle, AngleDelta turn) {
        return {static_cast<std::uint16_t>(angle.raw + turn)};
    }
    /// The shortest rotation from `from` to `to`.
    friend constexpr AngleDelta operator-(Angle to, Angle from) { return static_cast<std::int16_t>(to.raw - from.raw); }
};

/// A unit vector in fixed point: its length is `Direction::one`.
struct Direction {
    static constexpr std::int32_t one = 1 << 14;
    std::int32_t x = one;
    std::int32_t y = 0;

    [[nodiscard]] constexpr Direction left() const { return {-y, x}; }
    friend constexpr Direction operator-(Direction d) { return {-d.x, -d.y}; }
    /// The cosine of the angle between `a` and `b`, times `one`.
    friend constexpr std::int32_t cos_between(Direction a, Direction b) { return (a.x * b.x + a.y * b.y) / one; }
    /// The same without its sign, which is quicker.
    friend std::int32_t abs_cos_between(Direction a, Direction b) { return std::abs(a.x * b.x + a.y * b.y) / one; }

    friend bool operator==(const Direction&, const Direction&) = default;
};

inline constexpr AngleDelta quarter_turn = delta_degrees(90);
inline constexpr int sine_steps = 2048;
/// The sine of each step through a quarter turn, times `Direction::one`.
extern const std::array<std::int16_t, sine_steps + 1> quarter_sine;

[[nodiscard]] inline Direction direction_of(Angle angle) {
    const auto step = static_cast<std::size_t>(angle.raw % quarter_turn * sine_steps / quarter_turn);
    const int quarter = angle.raw / quarter_turn;
    const std::size_t step_of_y = quarter % 2 == 0 ? step : sine_steps - step;
    return {quarter_sine[sine_steps - step_of_y] * (1 - ((quarter + 1) & 2)),
            quarter_sine[step_of_y] * (1 - (quarter & 2))};
}

/// The angle of the vector (x, y). East for the zero vector.
[[nodiscard]] Angle angle_of(std::int64_t x, std::int64_t y);

/// The absolute difference between two angles, the shorter way round.
[[nodiscard]] constexpr AngleDelta angle_between(Angle a, Angle b) {
    return a - b < 0 ? -(a - b) : a - b;
}

/// `from`, turned towards `to` by no more than `limit`.
[[nodiscard]] constexpr Angle turned_towards(Angle from, Angle to, AngleDelta limit) {
    return from + std::clamp(to - from, -limit, limit);
}

}  // namespace sandtable
