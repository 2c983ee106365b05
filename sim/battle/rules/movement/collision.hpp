#pragma once

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// No part of a formation moves further than half of this in a tick, so only neighbours can collide.
inline constexpr Length neighbour_gap = 3_m;
inline constexpr Length max_step = 70_cm;

/// The pose nearest to `wanted` that keeps the regiment on the field, out of barriers and out of other
/// regiments.
[[nodiscard]] Pose resolve_collisions(const Battle& battle, const Regiment& regiment, Pose wanted);

}  // namespace sandtable::battle
