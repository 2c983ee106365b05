#pragma once

#include <optional>

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// Where a regiment with `keep_distance` backs away to. Empty if no enemy is closing in, or it has nowhere to go.
[[nodiscard]] std::optional<Point> evasion_goal(const Battle& battle, Regiment& regiment);

}  // namespace sandtable::battle
