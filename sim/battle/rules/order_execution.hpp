#pragma once

#include <span>
#include <string>

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// `order` must have passed `check_order`. No other army is changed, so it does not matter which army's order arrives
/// first. `waypoints` are those of the receipt, if they are available.
void give_order(Battle& battle, RegimentId id, const Order& order, const std::string& reason = {},
                std::span<const Point> waypoints = {});

/// Whether this regiment is advancing under the 45 s rule.
[[nodiscard]] bool is_auto_advancing(const Battle& battle, const Regiment& regiment);

/// Whether any of the army's regiments is advancing under the 45 s rule.
[[nodiscard]] bool is_army_auto_advancing(const Battle& battle, Seat seat);

/// Turns each order into this tick's intent, and ends the orders that are done.
void follow_orders(Battle& battle);

}  // namespace sandtable::battle
