#pragma once

#include "sim/battle/bots/marshal/commander.hpp"
#include "sim/battle/bots/marshal/enemy_memory.hpp"

namespace sandtable::battle::marshal {

/// A search's plan is adopted this long after its view, however soon it is ready, so that no clock affects a battle.
inline constexpr Ticks thinking_time = 2_s;

/// All that a search reads. It is a copy, so the search can run on any thread.
struct SearchInput {
    View view;
    EnemyMemory memory;
    /// As it is before it decides on `view`.
    Commander commander;
    Random random;
    /// What a plan that only waits must gain, in army points, so that the battle does not stall.
    int cost_of_waiting = 0;
};

/// Plays plans forward in guessed battles until its budget of regiment updates is spent, and returns the best.
[[nodiscard]] BattlePlan search_for_plan(SearchInput input);

}  // namespace sandtable::battle::marshal
