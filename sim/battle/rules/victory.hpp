#pragma once

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// Marks the armies with no steady regiment as broken, and ends the battle if it is decided or out of time.
void check_victory(Battle& battle);

}  // namespace sandtable::battle
