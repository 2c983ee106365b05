#pragma once

#include <optional>

#include "sim/battle/bots/tactician/world_model.hpp"

namespace sandtable::battle::tactics {

/// The goal whose place the team must take or deny, or the `survive` for which it need only stand. Null if there is
/// none.
[[nodiscard]] const GoalStatus* leading_goal(const WorldModel& world);
/// Whether the team wins by destroying the regiment.
[[nodiscard]] bool is_goal_target(const WorldModel& world, RegimentId enemy);

}  // namespace sandtable::battle::tactics
