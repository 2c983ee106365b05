#pragma once

#include "sim/battle/rules/battle_state.hpp"

// A receipt's time assumes that the target stays where it is, and that no regiment is in the way. The army is told if
// either makes it untrue.

namespace sandtable::battle {

/// Notes where the order's target or goal is, and when the regiment's planned route should bring it there.
void start_order_timer(const Battle& battle, Regiment& regiment, const Order& order);

/// Reports, once, that the regiment is late because its target has moved or others have held it up.
void report_if_late(Battle& battle, Regiment& regiment);

}  // namespace sandtable::battle
