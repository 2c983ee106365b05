#pragma once

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// Leaves the regiment with no order and nothing under way.
void drop_order(Regiment& regiment);

/// A regiment reconsiders its order and its course in every other tick, and at once when it has a new order or none.
[[nodiscard]] inline bool thinks_now(const Battle& battle, const Regiment& regiment) {
    return battle.time.count % 2 != 0 || regiment.must_think;
}

/// Whether the 45 s rule has set this regiment marching.
[[nodiscard]] bool is_auto_advancing(const Battle& battle, const Regiment& regiment);

}  // namespace sandtable::battle
