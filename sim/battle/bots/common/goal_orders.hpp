#pragma once

#include <optional>

#include "sim/battle/bots/tactician/world_model.hpp"

// How the simpler bots play for goals.

namespace sandtable::battle {

/// The place that the army must take or deny. Empty if no goal has one.
[[nodiscard]] std::optional<Circle> goal_place(const tactics::WorldModel& world);
[[nodiscard]] bool is_in_goal_place(const tactics::WorldModel& world, Point point);
/// Whether the army does best to wait, because it need only survive, or stand in a place where it sees no enemy.
[[nodiscard]] bool goal_rewards_waiting(const tactics::WorldModel& world);
/// The order for a regiment that a goal singles out: to run for a `reach`, to keep up the count of a `hold`, or to
/// stay out of harm for a `protect`. Empty for any other regiment.
[[nodiscard]] std::optional<OrderRequest> goal_order(const tactics::WorldModel& world,
                                                     const tactics::RegimentInfo& unit);

}  // namespace sandtable::battle
