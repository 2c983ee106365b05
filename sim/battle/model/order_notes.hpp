#pragma once

#include <string>
#include <vector>

#include "sim/battle/model/order_plan.hpp"

// What a receipt tells a player beyond the order itself. Each function adds sentences to `notes`.

namespace sandtable::battle {

/// The steady enemy that the regiment is fighting and would have to march through. Null if it is free to go.
[[nodiscard]] const VisibleRegiment* pinning_enemy(const View& view, const OwnRegiment& regiment,
                                                   const PlannedLeg& leg);

/// Notes held fords, a side that cannot be reached, and the regiments in the way of an attack.
void note_obstacles(const View& view, const OwnRegiment& regiment, const PlannedLeg& leg,
                    std::vector<std::string>& notes);

/// Takes out the options that mean nothing for this regiment or at this time, and notes those that act at once.
void settle_options(const View& view, const OwnRegiment& regiment, Order& order, std::vector<std::string>& notes);

/// Names the fields that this kind of order does not take, so that none is dropped silently.
void note_unused(const OrderRequest& request, std::vector<std::string>& notes);

}  // namespace sandtable::battle
