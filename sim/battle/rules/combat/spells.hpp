#pragma once

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// Expires enchantments, advances the spells being cast, and releases those that are due.
void cast_spells(Battle& battle);

}  // namespace sandtable::battle
