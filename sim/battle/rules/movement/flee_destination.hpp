#pragma once

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// A fleeing regiment that must swerve this far has been headed off, and chooses a new destination.
inline constexpr AngleDelta headed_off_angle = delta_degrees(75);

/// Whether `other` is a steady enemy in sight that could get at the regiment. One across deep water with no ford near
/// could not. Only visible enemies count: if a hidden enemy changed what a regiment does, that would reveal the enemy.
[[nodiscard]] bool is_threat_to(const Battle& battle, const Regiment& regiment, const Regiment& other);

/// A point just off the field behind the regiment's own zone. If the way there leads too near a threat, it is a point
/// that leads round the threat instead, and must be chosen again every few seconds.
[[nodiscard]] Point choose_flee_destination(const Battle& battle, const Regiment& regiment);

}  // namespace sandtable::battle
