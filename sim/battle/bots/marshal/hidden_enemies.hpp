#pragma once

#include <optional>
#include <vector>

#include "sim/battle/bots/marshal/enemy_memory.hpp"
#include "sim/core/random.hpp"

namespace sandtable::battle::marshal {

/// One entry for each regiment of an enemy's army, in the order of their numbers. Those in sight are as they are seen.
/// The others are guessed: each stands where it could have got to, and where the army would not see it.
[[nodiscard]] std::vector<VisibleRegiment> guess_army(const View& view, const EnemyMemory& memory, Seat enemy,
                                                      Random& random);

}  // namespace sandtable::battle::marshal
