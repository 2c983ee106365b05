#pragma once

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// Updates the contacts of the regiments that have moved or whose neighbours have, and chooses melee opponents.
void update_contacts(Battle& battle);
/// The same for every regiment.
void rebuild_contacts(Battle& battle);

/// Once a second, each regiment in melee strikes its opponent.
void exchange_blows(Battle& battle);

}  // namespace sandtable::battle
