#pragma once

#include <cstdint>

#include "app/scene/colour.hpp"

// Dark greys and one gold accent, so that the field is the brightest thing in the window.

namespace sandtable::app::ui {

inline constexpr Colour background = rgb(0x11151A);
inline constexpr Colour surface = rgb(0x1A2028);
inline constexpr Colour raised_surface = rgb(0x29323D);
inline constexpr Colour border = rgb(0x36414E);
inline constexpr Colour foreground = rgb(0xEEE9DD);
inline constexpr Colour muted = rgb(0x9BA5B1);
inline constexpr Colour accent = rgb(0xD9B568);
inline constexpr Colour success = rgb(0x8FD07A);
inline constexpr Colour neutral = rgb(0xE9EEF5);
inline constexpr Colour danger = rgb(0xFF7D6B);

inline constexpr float tight_gap = 3;
inline constexpr float narrow_gap = 4;
inline constexpr float gap = 8;
inline constexpr float padding = 12;
inline constexpr float rounding = 6;

/// The horizontal alignment of text.
enum class Align : std::uint8_t { left, centre, right };

/// The font size, weight, colour and alignment of text.
struct TextStyle {
    float size = 15;
    bool bold = false;
    Colour colour = foreground;
    Align align = Align::left;

    [[nodiscard]] constexpr TextStyle coloured(Colour other) const { return {size, bold, other, align}; }
    [[nodiscard]] constexpr TextStyle centred() const { return {size, bold, colour, Align::centre}; }
    [[nodiscard]] constexpr TextStyle right_aligned() const { return {size, bold, colour, Align::right}; }
};

inline constexpr TextStyle tiny{11, true};
inline constexpr TextStyle footnote{11, false, muted};
inline constexpr TextStyle small{13};
inline constexpr TextStyle small_muted{13, false, muted};
inline constexpr TextStyle caption{11, true, accent};
inline constexpr TextStyle label{13, true};
inline constexpr TextStyle body{15};
inline constexpr TextStyle strong{15, true};
inline constexpr TextStyle heading{19, true};
inline constexpr TextStyle title{34, true};

/// An army's colour, lightened so that text in it is readable on a panel.
[[nodiscard]] constexpr Colour seat_text_colour(Seat seat) {
    return colour_of(seat).mixed(white, 0.2F);
}

}  // namespace sandtable::app::ui
