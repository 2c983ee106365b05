#pragma once

#include <vector>

#include "sim/battle/bots/marshal/battle_plan.hpp"
#include "sim/battle/bots/tactician/tasks.hpp"

namespace sandtable::battle::marshal {

/// Gives each regiment the order for its assignment, and removes the assignments that are done or void.
void carry_out(const tactics::BotContext& context, std::vector<Assignment>& assignments);

}  // namespace sandtable::battle::marshal
