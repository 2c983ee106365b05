#pragma once

#include <optional>

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// Where a regiment with `keep_distance` backs away to. Empty if no enemy is closing in, or it has nowhere to go.
/// The first time in each order is reported.
[[nodiscard]] std::optional<Point> evasion_goal(Battle& battle, Regiment& regiment);

}  // namespace sandtable::battle
