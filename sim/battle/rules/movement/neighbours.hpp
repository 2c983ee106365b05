#pragma once

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// Recomputes all that follows from the regiments' positions: formations, ground types and neighbour lists.
void rebuild_neighbours(Battle& battle);
/// The same after an ordinary tick. It reuses the results for regiments that have not moved.
void update_neighbours(Battle& battle);

/// Makes the next `update_neighbours` include a regiment that has just come onto the field. Unlike a rebuild, it leaves
/// the others untouched, so that a hidden arrival changes nothing in sight.
void add_to_neighbour_search(Battle& battle, RegimentIndex index);

}  // namespace sandtable::battle
