#pragma once

#include <optional>

#include "app/input/keyboard_layout.hpp"

struct SDL_Keysym;

namespace sandtable::app {

/// The layout that SDL has now.
[[nodiscard]] KeyboardLayout read_keyboard_layout();
/// Empty for a key that no shortcut can use.
[[nodiscard]] std::optional<Key> key_of(const SDL_Keysym& pressed);

}  // namespace sandtable::app
