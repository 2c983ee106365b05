#pragma once

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// Updates the contacts of the regiments that have moved or whose neighbours have, and chooses melee opponents.
void make_contact(Battle& battle);
/// The same for every regiment.
void make_all_contacts(Battle& battle);

/// Once a second, each regiment in melee strikes its opponent.
void exchange_blows(Battle& battle);

}  // namespace sandtable::battle
