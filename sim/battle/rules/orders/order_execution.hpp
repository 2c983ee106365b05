#pragma once

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// Turns each order into this tick's intent, ends the orders that are done, and starts those that are due.
void follow_orders(Battle& battle);

}  // namespace sandtable::battle
