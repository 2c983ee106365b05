#pragma once

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// Puts the reinforcements that are due on the field. It must be followed by `update_neighbours`.
void bring_reinforcements(Battle& battle);

}  // namespace sandtable::battle
