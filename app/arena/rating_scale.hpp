#pragma once

#include <span>

#include "app/session/game_info.hpp"
#include "sim/arena/anchors.hpp"

namespace sandtable::app {

/// The fixed ratings of the game's ladder, by the bots' names as entrants.
[[nodiscard]] arena::RatingScale rating_scale_of(const GameInfo& game);
/// Pins `results`, which must not be empty, to the scale of their game.
[[nodiscard]] Result<arena::Anchors> ladder_anchors_for(std::span<const arena::GameResult> results, GameList games);

}  // namespace sandtable::app
