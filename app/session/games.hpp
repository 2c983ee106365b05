#pragma once

#include <span>

#include "sim/replay/game_format.hpp"

namespace sandtable::app {

/// Every game whose replays this program can show.
[[nodiscard]] std::span<const replay::GameFormat> known_games();

}  // namespace sandtable::app
