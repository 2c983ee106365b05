#pragma once

#include "sim/battle/bots/marshal/enemy_memory.hpp"
#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle::marshal {

/// A battle that agrees with all that `view` shows. What the fog hides is guessed, and the dice are its own.
[[nodiscard]] Battle guess_battle(const View& view, const EnemyMemory& memory, Random& random);

}  // namespace sandtable::battle::marshal
