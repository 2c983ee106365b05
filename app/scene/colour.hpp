#pragma once

#include <array>
#include <cstdint>

#include "sim/core/seat.hpp"

namespace sandtable::app {

/// An RGBA colour, each channel from 0 to 1.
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

/// The seats' colours are chosen so that colour-blind people can tell them apart.
[[nodiscard]] constexpr Colour colour_of(Seat seat) {
    return rgb(std::array<std::uint32_t, max_seats>{0xD55E00, 0x3D9BE0, 0xF0E442, 0xCC79A7}[seat.index]);
}

}  // namespace sandtable::app
