#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/battle/model/order_plan.hpp"
#include "sim/core/result.hpp"

// Orders are checked against the player's view, never against the battle, so that no receipt or refusal can reveal
// anything hidden.

namespace sandtable::battle {

/// The reply to an accepted order: the order as it was understood, with its route and estimated time.
struct OrderReceipt {
    RegimentId regiment = {};
    Order order = {};
    std::string reason = {};
    /// The time until the regiment arrives, or can strike, shoot or cast. Empty if that depends on a fight or a
    /// condition.
    std::optional<Ticks> eta = std::nullopt;
    std::vector<FordIndex> fords = {};
    /// Anything that the player would not expect, such as a goal that was moved or a target out of sight.
    std::vector<std::string> notes = {};
    /// The quickest route over the terrain, so that the rules need not find it again.
    std::vector<Point> waypoints = {};
    /// Says which earlier order this one replaced, where the player will have meant that.
    std::string routine_note = {};
    /// For an order to several regiments, the receipt of each.
    std::vector<OrderReceipt> members = {};
};

/// Asked before an order's routes are planned, which is the slow part of its check, with the number of its regiments. A
/// refusal refuses the order. May be empty.
using PlanningGate = std::function<Result<>(std::size_t regiments)>;

/// Checks an order for one regiment.
[[nodiscard]] Result<OrderReceipt> check_order(const View& view, const OrderRequest& request,
                                               const PlanningGate& gate = {});

/// The viewer's own regiment of that name, even if it is destroyed.
[[nodiscard]] Result<const OwnRegiment*> own_regiment(const View& view, std::string_view name,
                                                      std::string_view argument = "regiment_id");

/// Uses the same words for a regiment never seen and for one that does not exist, so that it reveals neither.
[[nodiscard]] Refusal unknown_regiment(const View& view, std::string_view argument);

}  // namespace sandtable::battle
