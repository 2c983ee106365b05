#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

#include "sim/core/geometry.hpp"

namespace sandtable::battle {

/// A side of a regiment.
enum class Arc : std::uint8_t { front, flank, rear };

inline constexpr int flank_begins_degrees = 60;
inline constexpr int rear_begins_degrees = 135;

[[nodiscard]] constexpr std::string_view name_of(Arc arc) {
    return std::array<std::string_view, 3>{"front", "flank", "rear"}[std::to_underlying(arc)];
}

/// Which side of a regiment with that `facing` lies in the direction `towards`.
[[nodiscard]] constexpr Arc arc_at(Angle facing, Angle towards) {
    const AngleDelta off_facing = angle_between(facing, towards);
    if (off_facing < delta_degrees(flank_begins_degrees)) return Arc::front;
    return off_facing <= delta_degrees(rear_begins_degrees) ? Arc::flank : Arc::rear;
}

/// The side of `target` that a blow from `from` lands on.
[[nodiscard]] inline Arc arc_struck(const Pose& target, Point from) {
    return arc_at(target.facing, bearing(target.position, from));
}

}  // namespace sandtable::battle
