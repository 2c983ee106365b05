#pragma once

#include "app/shell/game_hud.hpp"

namespace sandtable::app {

/// HexWar's `GameHud`.
[[nodiscard]] const GameHud& hex_hud();

}  // namespace sandtable::app
