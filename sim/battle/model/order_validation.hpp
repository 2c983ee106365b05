#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/battle/model/view.hpp"
#include "sim/core/result.hpp"

// Orders are checked against the giver's view, never against the battle, so no receipt or refusal can leak.

namespace sandtable::battle {

/// An order as it was understood.
struct OrderReceipt {
    RegimentId regiment;
    Order order;
    std::string reason;
    /// Until it arrives, or can strike, shoot or cast.
    Ticks eta;
    std::vector<FordIndex> fords;
    /// Whatever the giver would not expect: a goal that was moved, a target out of sight.
    std::vector<std::string> notes;
    /// The way that was found, which spares the rules finding it again.
    std::vector<Point> waypoints = {};
};

[[nodiscard]] Result<OrderReceipt> check_order(const View& view, const OrderRequest& request);

/// The viewer's own regiment of that name, lost or not.
[[nodiscard]] Result<const OwnRegiment*> own_regiment(const View& view, std::string_view name);

/// The same words for a regiment never seen and for one that does not exist.
[[nodiscard]] Refusal unknown_regiment(const View& view, std::string_view argument);

/// How long a regiment needs to carry out `order` by way of `waypoints`, if nothing gets in its way.
[[nodiscard]] Ticks estimate_order_time(const View& view, const OwnRegiment& regiment, const Order& order,
                                        const std::vector<Point>& waypoints);

}  // namespace sandtable::battle
