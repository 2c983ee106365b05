#pragma once

#include <cstdint>
#include <string>

#include <glm/vec2.hpp>

namespace sandtable::app {

/// A key's lower-case character, or one of the constants in `key`.
using Key = int;

namespace key {
inline constexpr Key backspace = '\b';
inline constexpr Key tab = '\t';
inline constexpr Key enter = '\r';
inline constexpr Key escape = 27;
inline constexpr Key up = 256;
inline constexpr Key down = 257;
inline constexpr Key left = 258;
inline constexpr Key right = 259;
inline constexpr Key home = 260;
inline constexpr Key help = 261;
inline constexpr Key end = 262;
inline constexpr Key page_up = 263;
inline constexpr Key page_down = 264;
inline constexpr Key insert = 265;
inline constexpr Key erase = 127;
/// F2 to F10.
[[nodiscard]] constexpr Key function(int number) {
    return 270 + number;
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
    enum class Kind : std::uint8_t { motion, press, release, wheel, keystroke, typing };

    Kind kind = Kind::motion;
    glm::vec2 pointer = {};
    KeyModifiers modifiers = {};
    MouseButton button = MouseButton::left;
    Key key = 0;
    int notches = 0;
    /// What was typed, in UTF-8. Text that comes with no key, as from an input method, is a `typing` event.
    std::string text = {};
    /// For a press or a release: 2 in the second click of a double click.
    int clicks = 1;
};

}  // namespace sandtable::app
