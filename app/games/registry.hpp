#pragma once

#include "app/shell/game_module.hpp"

namespace sandtable::app {

/// Every game of this program, for the window. The first is the default.
[[nodiscard]] GameModules game_modules();
/// The same games, for a session.
[[nodiscard]] GameList game_list();

}  // namespace sandtable::app
