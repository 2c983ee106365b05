#pragma once

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// Chooses the swerve that takes each marching regiment past the regiments in its way.
void steer(Battle& battle);

}  // namespace sandtable::battle
