#pragma once

#include "app/shell/game_hud.hpp"

namespace sandtable::app {

[[nodiscard]] const GameHud& hex_hud();

}  // namespace sandtable::app
