#pragma once

#include <cstdint>

#include "app/scene/unit_style.hpp"

// Slate and brass, so that the painted table is the brightest thing in the window.

namespace sandtable::app::ui {

inline constexpr Colour night = rgb(0x11151A);
inline constexpr Colour slate = rgb(0x1A2028);
inline constexpr Colour raised = rgb(0x29323D);
inline constexpr Colour seam = rgb(0x36414E);
inline constexpr Colour chalk = rgb(0xEEE9DD);
inline constexpr Colour dusty = rgb(0x9BA5B1);
inline constexpr Colour brass = rgb(0xD9B568);
inline constexpr Colour healthy = rgb(0x8FD07A);
inline constexpr Colour steady = rgb(0xE9EEF5);
inline constexpr Colour alarming = rgb(0xFF7D6B);

inline constexpr float tight_gap = 3;
inline constexpr float narrow_gap = 4;
inline constexpr float gap = 8;
inline constexpr float padding = 12;
inline constexpr float rounding = 6;

enum class Align : std::uint8_t { left, centre, right };

struct Lettering {
    float size = 15;
    bool bold = false;
    Colour colour = chalk;
    Align align = Align::left;

    [[nodiscard]] constexpr Lettering in(Colour other) const { return {size, bold, other, align}; }
    [[nodiscard]] constexpr Lettering centred() const { return {size, bold, colour, Align::centre}; }
    [[nodiscard]] constexpr Lettering to_right() const { return {size, bold, colour, Align::right}; }
};

inline constexpr Lettering tiny{11, true};
inline constexpr Lettering footnote{11, false, dusty};
inline constexpr Lettering small{13};
inline constexpr Lettering aside{13, false, dusty};
inline constexpr Lettering caption{11, true, brass};
inline constexpr Lettering label{13, true};
inline constexpr Lettering body{15};
inline constexpr Lettering strong{15, true};
inline constexpr Lettering heading{19, true};
inline constexpr Lettering title{34, true};

/// An army's colour, lightened enough to be read as text on slate.
[[nodiscard]] constexpr Colour ink_of(Seat seat) {
    return colour_of(seat).mixed(white, 0.2F);
}

}  // namespace sandtable::app::ui
