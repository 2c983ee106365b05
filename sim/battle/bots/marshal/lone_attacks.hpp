#pragma once

#include "sim/battle/bots/tactician/tasks.hpp"

// Keeps cavalry and rallied regiments from attacking singly. Both are often far from the line.

namespace sandtable::battle::marshal {

/// Whether the regiment and the friends near it are too weak for `foe` and the enemies near that.
[[nodiscard]] bool is_outmatched_at(const tactics::WorldModel& world, const tactics::RegimentInfo& unit,
                                    const tactics::RegimentInfo& foe);
/// Whether the regiment is cavalry or has rallied, and would be outmatched at `foe` or on the way there.
[[nodiscard]] bool is_lone_attack(const tactics::WorldModel& world, const tactics::RegimentInfo& unit,
                                  const tactics::RegimentInfo& foe);
/// Sends such a regiment to a free friend, if it has no target in a fight or is stranded near the enemy. With no friend
/// that it can safely reach, it holds.
void regroup(const tactics::BotContext& context);

}  // namespace sandtable::battle::marshal
