#pragma once

#include <utility>

#include "app/scene/colour.hpp"

namespace sandtable::app {

/// Which miniature and icon stand for a unit.
enum class UnitShape : std::uint8_t { spear, sword, axe, bow, horse, lance, staff };
inline constexpr std::size_t unit_shape_count = 7;

[[nodiscard]] constexpr bool has_horse(UnitShape shape) {
    return shape == UnitShape::horse || shape == UnitShape::lance;
}
[[nodiscard]] constexpr bool has_shield(UnitShape shape) {
    return shape == UnitShape::spear || shape == UnitShape::sword || shape == UnitShape::lance;
}
[[nodiscard]] constexpr bool has_pole(UnitShape shape) {
    return shape == UnitShape::spear || shape == UnitShape::lance;
}

/// Which icon, colour and effect stand for a spell.
enum class SpellStyle : std::uint8_t { fire, dread, shield, wind, healing };

[[nodiscard]] constexpr Colour colour_of(SpellStyle style) {
    return rgb(
        std::array<std::uint32_t, 5>{0xFF8A2B, 0xA070FF, 0x8FD8FF, 0xFFF3B0, 0x7DF0A0}[std::to_underlying(style)]);
}

}  // namespace sandtable::app
