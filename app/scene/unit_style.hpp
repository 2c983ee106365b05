#pragma once

#include <array>
#include <cstdint>
#include <utility>

#include "sim/core/seat.hpp"

namespace sandtable::battle {
struct Spell;
struct UnitType;
}  // namespace sandtable::battle

// How armies, troops and spells are told apart by eye.

namespace sandtable::app {

struct Colour {
    float red = 0;
    float green = 0;
    float blue = 0;
    float alpha = 1;

    [[nodiscard]] constexpr Colour faded(float share) const { return {red, green, blue, alpha * share}; }
    [[nodiscard]] constexpr Colour mixed(Colour other, float share) const {
        return {red + (other.red - red) * share, green + (other.green - green) * share,
                blue + (other.blue - blue) * share, alpha + (other.alpha - alpha) * share};
    }
};

[[nodiscard]] constexpr Colour rgb(std::uint32_t hex) {
    const auto channel = [hex](unsigned shift) { return static_cast<float>((hex >> shift) & 0xFFU) / 255; };
    return {channel(16), channel(8), channel(0)};
}

inline constexpr Colour white = rgb(0xFFFFFF);
inline constexpr Colour black = rgb(0x000000);

/// Chosen so that colour-blind people can tell them apart.
[[nodiscard]] constexpr Colour colour_of(Seat seat) {
    return rgb(std::array<std::uint32_t, max_seats>{0xD55E00, 0x3D9BE0, 0xF0E442, 0xCC79A7}[seat.index]);
}

/// Which miniature and symbol stand for a unit type. It goes by traits, so a rules file's new type has one too.
enum class UnitShape : std::uint8_t { spear, sword, axe, bow, horse, lance, staff };
inline constexpr std::size_t unit_shape_count = 7;

[[nodiscard]] UnitShape shape_of(const battle::UnitType& type);

/// How a spell looks. It goes by what the spell does.
enum class SpellStyle : std::uint8_t { fire, dread, shield, wind, healing };

[[nodiscard]] SpellStyle style_of(const battle::Spell& spell);

[[nodiscard]] constexpr Colour colour_of(SpellStyle magic) {
    return rgb(
        std::array<std::uint32_t, 5>{0xFF8A2B, 0xA070FF, 0x8FD8FF, 0xFFF3B0, 0x7DF0A0}[std::to_underlying(magic)]);
}

}  // namespace sandtable::app
