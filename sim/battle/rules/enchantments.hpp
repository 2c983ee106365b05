#pragma once

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// The product of one factor over all the spells that are active on the regiment.
[[nodiscard]] Ratio enchantment_factor(const Battle& battle, const Regiment& regiment, Ratio Spell::* factor);

}  // namespace sandtable::battle
