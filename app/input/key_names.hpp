#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "app/input/key_chord.hpp"

// Keys are shown by their names on the user's layout and system. `KeyChord::text` is only for the settings file.

namespace sandtable::app {

/// What the modifier keys are called: Ctrl and Alt, or Cmd and Option.
enum class ModifierNames : std::uint8_t { pc, mac };
#ifdef __APPLE__
inline constexpr ModifierNames system_modifier_names = ModifierNames::mac;
#else
inline constexpr ModifierNames system_modifier_names = ModifierNames::pc;
#endif

/// "Ctrl+Z", "Cmd+Z" or "Ctrl+Я".
[[nodiscard]] std::string chord_name(KeyChord chord, ModifierNames names = system_modifier_names);

/// Replaces each fixed shortcut in angle brackets by its name: "Undo (<Ctrl+Z>)", "<Ctrl+Shift+S>", "<G>" or
/// "<Alt>+drag". The text must be the program's own.
[[nodiscard]] std::string name_keys(std::string_view text, ModifierNames names = system_modifier_names);

}  // namespace sandtable::app
