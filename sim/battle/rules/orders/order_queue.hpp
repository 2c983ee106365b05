#pragma once

#include <span>
#include <string>

#include "sim/battle/rules/battle_state.hpp"

// How a regiment's orders are given, wait, start and end.

namespace sandtable::battle {

/// `order` must have passed `check_order`. No other army is changed, so it does not matter which army's order arrives
/// first. `waypoints` are those of the receipt, if they are available.
void give_order(Battle& battle, RegimentId id, const Order& order, const std::string& reason = {},
                std::span<const Point> waypoints = {});

/// Starts the first queued order, if the present one is done and the wait is over. False if it does not.
bool start_next_order(Battle& battle, Regiment& regiment);

/// Replaces the regiment's orders with a retreat if its morale has fallen below `withdraw_below_morale`.
void withdraw_if_shaken(Battle& battle, Regiment& regiment);

/// The order whose options apply: the present one, or else the one that the regiment is waiting for. Null if it is
/// idle.
[[nodiscard]] inline const Order* governing_order(const Regiment& regiment) {
    if (regiment.order) return &*regiment.order;
    return regiment.queued.empty() ? nullptr : &regiment.queued.front();
}

}  // namespace sandtable::battle
