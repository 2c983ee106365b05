#pragma once

#include <cstdint>
#include <string>

#include <glm/vec2.hpp>

namespace sandtable::app {

/// A key's lower-case character, or one of the constants in `key`. `KeyboardLayout` says which key is which.
using Key = int;

namespace key {
inline constexpr Key backspace = '\b';
inline constexpr Key tab = '\t';
inline constexpr Key enter = '\r';
inline constexpr Key escape = 27;
/// The end of Latin, Greek and Cyrillic.
inline constexpr Key last_character = 0x52F;
inline constexpr Key up = last_character + 1;
inline constexpr Key down = last_character + 2;
inline constexpr Key left = last_character + 3;
inline constexpr Key right = last_character + 4;
inline constexpr Key home = last_character + 5;
inline constexpr Key help = last_character + 6;
inline constexpr Key end = last_character + 7;
inline constexpr Key page_up = last_character + 8;
inline constexpr Key page_down = last_character + 9;
inline constexpr Key insert = last_character + 10;
inline constexpr Key erase = 127;
/// F2 to F10.
[[nodiscard]] constexpr Key function(int number) {
    return last_character + 20 + number;
}
}  // namespace key

enum class MouseButton : std::uint8_t { left, right, middle };

/// The modifier keys that are held.
struct KeyModifiers {
    bool shift = false;
    bool control = false;
    bool alt = false;
};

/// One mouse, keyboard or text event, independent of SDL.
struct InputEvent {
    enum class Kind : std::uint8_t { motion, press, release, wheel, pinch, keystroke, typing };

    Kind kind = Kind::motion;
    glm::vec2 pointer = {};
    KeyModifiers modifiers = {};
    MouseButton button = MouseButton::left;
    Key key = 0;
    /// How far the wheel turned away from the user. A trackpad gives fractions, and so does a pinch as it opens.
    float notches = 0;
    float notches_right = 0;
    /// Whether scrolling over the field pans, as the `ScrollMode` decides. Otherwise it zooms.
    bool pans = false;
    /// What was typed, in UTF-8. Text that comes with no key, as from an input method, is a `typing` event.
    std::string text = {};
    /// For a press or a release: 2 in the second click of a double click.
    int clicks = 1;
};

}  // namespace sandtable::app
