#pragma once

#include <span>
#include <string>

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// Takes an order that `check_order` has passed. It touches no other army, so arrival order does not matter.
/// `waypoints` are those of its receipt, if they are to hand.
void give_order(Battle& battle, RegimentId id, const Order& order, const std::string& reason = {},
                std::span<const Point> waypoints = {});

/// Whether the 45 s rule has set this regiment marching.
[[nodiscard]] bool is_auto_advancing(const Battle& battle, const Regiment& regiment);

/// Whether the 45 s rule has any of the army's regiments in hand.
[[nodiscard]] bool is_army_auto_advancing(const Battle& battle, Seat seat);

/// Turns each order into this tick's intent, and ends the orders that are done.
void follow_orders(Battle& battle);

}  // namespace sandtable::battle
