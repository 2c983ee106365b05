#pragma once

#include "app/shell/game_hud.hpp"

namespace sandtable::app {

/// As `GameHud::key_actions`.
[[nodiscard]] std::vector<KeyActionGroup> battle_key_actions();
/// As `GameHud::key_help`.
[[nodiscard]] std::vector<KeyHelpSection> battle_key_help(const KeyBindings& keys);

}  // namespace sandtable::app
