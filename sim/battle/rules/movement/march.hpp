#pragma once

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// Moves every regiment by one tick.
void march(Battle& battle);

}  // namespace sandtable::battle
