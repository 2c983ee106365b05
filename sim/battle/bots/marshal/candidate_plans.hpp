#pragma once

#include <vector>

#include "sim/battle/bots/marshal/battle_plan.hpp"
#include "sim/battle/bots/tactician/world_model.hpp"
#include "sim/core/random.hpp"

// The plans that are worth a rollout. Each differs from the present plan in one respect.

namespace sandtable::battle::marshal {

/// Other postures for the whole army, shuffled so that the likelier ones tend to come last. `enemy` is its main body.
[[nodiscard]] std::vector<BattlePlan> other_postures(const tactics::WorldModel& world, const BattlePlan& present,
                                                     Point enemy, Random& random);
/// Assignments for single regiments, shuffled likewise.
[[nodiscard]] std::vector<Assignment> possible_assignments(const tactics::WorldModel& world, Random& random);

}  // namespace sandtable::battle::marshal
