#pragma once

#include "app/shell/game_module.hpp"

namespace sandtable::app {

/// The regiment battle, as the registry lists it.
[[nodiscard]] GameModule battle_module();

}  // namespace sandtable::app
