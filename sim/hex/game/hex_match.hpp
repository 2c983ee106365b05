#pragma once

#include "sim/match/match_setup.hpp"
#include "sim/replay/game_format.hpp"

namespace sandtable::hex {

/// Makes `setup` a game of HexWar.
[[nodiscard]] match::MatchSetup hex_match(match::MatchSetup setup);

/// How HexWar's replays are decoded and resimulated.
[[nodiscard]] replay::GameFormat hex_format();

}  // namespace sandtable::hex
