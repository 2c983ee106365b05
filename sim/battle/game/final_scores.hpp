#pragma once

#include "sim/battle/rules/battle_state.hpp"
#include "sim/match/game.hpp"

namespace sandtable::battle {

/// The strength that each seat has left, in percent of the largest team's full strength. Before the time limit only the
/// winners score, since troops that were kept at the cost of the goal are worth nothing. Empty until the battle ends.
[[nodiscard]] std::optional<match::FinalScores> final_scores(const Battle& battle);

}  // namespace sandtable::battle
