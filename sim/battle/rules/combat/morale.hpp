#pragma once

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

void start_fleeing(Battle& battle, Regiment& regiment);
void rally(Battle& battle, Regiment& regiment, Morale morale);
/// Takes a fleeing regiment out of the battle if it can no longer rally.
void remove_if_routed(Battle& battle, Regiment& regiment);

/// Regiments with no morale start to flee. Fleeing regiments rally or are lost.
void update_morale(Battle& battle);

}  // namespace sandtable::battle
