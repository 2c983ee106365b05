#pragma once

#include <optional>
#include <span>
#include <vector>

#include "sim/battle/model/held_fords.hpp"

// Where a regiment's orders will take it and when, as far as its army can tell from its view.

namespace sandtable::battle {

/// One order, with the way that it will take.
struct PlannedLeg {
    /// With its place moved to where the regiment can stand.
    Order order;
    Pose start;
    /// Empty if the regiment need not move.
    std::vector<Point> waypoints = {};
    Pose end = start;
    /// The time from `start` until the regiment arrives, or can strike, shoot or cast.
    Ticks duration = {};
    std::vector<FordIndex> fords = {};
    /// False if no ford leads there.
    bool has_route = true;
    /// A held ford on the quickest way, and whether the regiment goes round it.
    std::optional<HeldFord> held_ford = std::nullopt;
    bool goes_round_ford = false;
    /// For an attack on a side: there is no room on that side.
    bool side_is_closed = false;
    /// The quickest route over the terrain alone, if `waypoints` began as that.
    std::vector<Point> plain_route = {};
};

/// Where a further order would start.
struct PlanEnd {
    Pose pose;
    /// From now. Empty if it depends on a fight or on a condition.
    std::optional<Ticks> after;
    /// From now, counting the spells that the plan casts.
    Ticks spell_ready_in;
};

[[nodiscard]] PlannedLeg plan_leg(const View& view, const OwnRegiment& regiment, Pose start, const Order& order);
/// The regiment's present order, if it has one, and then those that are queued.
[[nodiscard]] std::vector<PlannedLeg> planned_legs(const View& view, const OwnRegiment& regiment);
[[nodiscard]] PlanEnd plan_end(const View& view, const OwnRegiment& regiment);

/// The time from now until the leg is done, if it follows a plan that ends at `start`. Empty if that is not known.
[[nodiscard]] std::optional<Ticks> time_until_done(const View& view, const PlannedLeg& leg, const PlanEnd& start);

/// How long a regiment needs to carry out `order` by way of `waypoints`, if nothing gets in its way.
[[nodiscard]] Ticks estimate_order_time(const View& view, const OwnRegiment& regiment, const Order& order,
                                        const std::vector<Point>& waypoints);

}  // namespace sandtable::battle
