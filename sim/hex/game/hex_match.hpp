#pragma once

#include "sim/match/match_setup.hpp"
#include "sim/replay/game_format.hpp"

namespace sandtable::hex {

/// Makes `setup` a game of HexWar.
[[nodiscard]] match::MatchSetup hex_match(match::MatchSetup setup);

/// How replays of HexWar are shown and played again.
[[nodiscard]] replay::GameFormat hex_format();

}  // namespace sandtable::hex
