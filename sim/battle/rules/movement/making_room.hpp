#pragma once

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// Once a second, settles who stands where when two friends want the same ground. An idle regiment steps out of the
/// place that a friend is sent to, and one with an order keeps it. Of two that stand inside each other, one steps
/// aside.
void make_room(Battle& battle);

}  // namespace sandtable::battle
