#pragma once

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// A fleeing regiment that must swerve this far has been headed off, and chooses a new destination.
inline constexpr AngleDelta headed_off_angle = delta_degrees(75);

/// A point just off the field, towards the regiment's own side and away from the enemies that it sees.
[[nodiscard]] Point choose_flee_destination(const Battle& battle, const Regiment& regiment);

}  // namespace sandtable::battle
