#pragma once

#include "sim/battle/rules/battle_state.hpp"

// Steering finds only paths that a regiment can march front first. Where it fails, the regiment looks for a `GapPath`,
// and as a last resort files through its friends.

namespace sandtable::battle {

/// The visible regiment that blocks a marching regiment, not counting its melee target. That is a solid regiment that
/// it touches, or else the first on its way, or else the nearest beside it.
[[nodiscard]] const Regiment* obstacle_to(const Battle& battle, const Regiment& regiment);

/// Every two seconds, finds a gap path for each regiment that needs one, and drops those that are no longer open.
void update_gap_paths(Battle& battle);

}  // namespace sandtable::battle
