#pragma once

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// Marks the armies with no steady regiment and none to come as broken. Ends the battle if a goal is met, one team is
/// left or the time is up.
void check_victory(Battle& battle);

}  // namespace sandtable::battle
