#pragma once

#include "app/shell/game_module.hpp"

namespace sandtable::app {

/// HexWar, as the registry lists it.
[[nodiscard]] GameModule hex_module();

}  // namespace sandtable::app
