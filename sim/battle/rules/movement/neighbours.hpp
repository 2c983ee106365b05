#pragma once

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// Recomputes all that follows from the regiments' positions: formations, ground types and neighbour lists.
void rebuild_neighbours(Battle& battle);
/// The same after an ordinary tick. It reuses the results for regiments that have not moved.
void update_neighbours(Battle& battle);

}  // namespace sandtable::battle
