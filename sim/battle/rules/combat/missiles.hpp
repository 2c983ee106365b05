#pragma once

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// Archers shoot if they have a target and have reloaded.
void shoot_volleys(Battle& battle);

}  // namespace sandtable::battle
