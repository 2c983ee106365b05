#pragma once

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// A runaway that must swerve this far off its way has been headed off.
inline constexpr AngleDelta headed_off_angle = delta_degrees(75);

/// Where a regiment would flee to: just off the field, homewards and away from the enemies that it sees.
[[nodiscard]] Point choose_flee_destination(const Battle& battle, const Regiment& regiment);

}  // namespace sandtable::battle
