#pragma once

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

void start_fleeing(Battle& battle, Regiment& regiment);
void rally(Battle& battle, Regiment& regiment, Morale morale);
/// Takes a regiment that is in flight out of the battle, if it is past rallying.
void remove_if_routed(Battle& battle, Regiment& regiment);

/// Regiments with no morale flee. Fleeing ones rally or are lost.
void update_morale(Battle& battle);

}  // namespace sandtable::battle
