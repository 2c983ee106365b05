#pragma once

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// Recomputes all that follows from the regiments' positions: formations, ground types and neighbour lists.
void take_up_ground(Battle& battle);
/// The same after an ordinary tick. It reuses the results for regiments that have not moved.
void shift_ground(Battle& battle);

}  // namespace sandtable::battle
