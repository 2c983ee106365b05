#pragma once

#include "sim/battle/rules/battle_state.hpp"

// Steering sees only ways that can be marched front first. Where it fails, a regiment looks for a passage.

namespace sandtable::battle {

inline constexpr Ratio gap_path_pace = 75_percent;

/// The regiment in sight, other than its quarry, that a marching one cannot file through: one that it touches, or
/// the first on its way, or else the nearest beside it.
[[nodiscard]] const Regiment* obstacle_to(const Battle& battle, const Regiment& regiment);

/// Every two seconds, finds a gap path for each regiment that needs one, and drops those that are no longer open.
void update_gap_paths(Battle& battle);

}  // namespace sandtable::battle
