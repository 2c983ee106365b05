#pragma once

#include "app/shell/game_hud.hpp"

namespace sandtable::app {

/// The battle's `GameHud`.
[[nodiscard]] const GameHud& battle_hud();

}  // namespace sandtable::app
