#pragma once

#include <optional>
#include <span>
#include <vector>

#include "sim/battle/model/order_validation.hpp"
#include "sim/battle/model/placement.hpp"

// One order for several regiments.

namespace sandtable::battle {

/// A pose for each of the viewer's regiments `ids`, side by side, with the middle of the front rank at `centre`. They
/// keep their order from left to right, so that their ways do not cross. They stand in more ranks if `width` is too
/// short for one, and further apart if it is longer. With `after_plans`, each starts from the end of its orders.
[[nodiscard]] std::vector<Placement> line_up(const View& view, std::span<const RegimentId> ids, Pose centre,
                                             std::optional<Length> width = std::nullopt, bool after_plans = false);

[[nodiscard]] Length slowest_speed(const View& view, std::span<const RegimentId> ids);

/// Checks an order that names `regiments`. The receipt has one of its `members` for each that takes orders. Any other
/// refusal for one of them refuses it for all.
[[nodiscard]] Result<OrderReceipt> check_group_order(const View& view, const OrderRequest& request,
                                                     const PlanningGate& gate = {});

}  // namespace sandtable::battle
