#include "sim/battle/model/order_plan.hpp"

#include <algorithm>
#include <utility>

#include "sim/battle/model/movement_params.hpp"

namespace sandtable::battle {
namespace {

std::optional<Point> target_position(const View& view, const Order& order) {
    const auto target = order.target();
    return target ? view.known_position(*target) : std::nullopt;
}

Length reach_from(const View& view, const OwnRegiment& regiment, const Order& order, Point place) {
    return reach_of(*view.rules, view.type_of(regiment), order, view.field->terrain().on_hill(place));
}

/// Ends the way where the regiment can shoot or cast, or else makes it lead to the target.
std::vector<Point> way_to_target(const View& view, const OwnRegiment& regiment, Point from, const Order& order,
                                 std::vector<Point> way) {
    const auto target = target_position(view, order);
    if (!target || way.empty()) return way;
    if (const Length reach = reach_of(*view.rules, view.type_of(regiment), order, false); reach > 0_m)
        return way_into_reach(*view.field, from, way, *target, reach);
    if (!within(way.back(), *target, 5_m)) way.push_back(*target);
    return way;
}

Ticks march_time(const View& view, const OwnRegiment& regiment, Pose pose, const Order& order,
                 std::span<const Point> way) {
    const UnitType& type = view.type_of(regiment);
    const auto max_speed = order.max_speed();
    Length travel_cost;
    Length cost_on_foot;
    Ticks turning;
    for (const Point waypoint : way) {
        const Segment leg{std::exchange(pose.position, waypoint), waypoint};
        travel_cost += view.field->travel_cost_along(leg, type.mounted);
        if (max_speed) cost_on_foot += view.field->travel_cost_along(leg, false);
        const Angle heading = bearing(leg.from, leg.to);
        const AngleDelta wheel = angle_between(std::exchange(pose.facing, heading), heading);
        turning += Ticks{std::max(wheel - max_turn_while_marching / 2, 0) / turn_rate(type)};
    }
    if (order.kind() == OrderKind::attack && !type.bows) {
        // The fronts meet before the centres do, and the last stretch is covered at charging speed.
        const ChargeRules& charge = view.rules->charge;
        travel_cost -= view.formation_of(regiment).half_depth * 2;
        if (type.charge_bonus > Ratio{}) travel_cost -= charge.distance - charge.distance / charge.speed;
    }
    if (travel_cost <= 0_m) return {};
    const auto time_for = [](Length cost, Length speed) { return scaled(1_s, cost.count, std::max(speed.count, 1)); };
    return turning + std::max(time_for(travel_cost, type.speed * regiment.pace),
                              max_speed ? time_for(cost_on_foot, *max_speed) : 0_s);
}

/// A caster that is in position sooner waits for its spell.
Ticks with_casting(const View& view, const Order& order, Ticks in_position, Ticks spell_ready_in) {
    const auto* cast = order.as<CastOrder>();
    if (cast == nullptr) return in_position;
    return std::max(in_position, spell_ready_in) + view.rules->spells[cast->spell].casting_time;
}

/// Cuts the leg's way to what the regiment will march, and fills in what follows from that.
PlannedLeg completed(const View& view, const OwnRegiment& regiment, PlannedLeg leg) {
    leg.waypoints = way_to_target(view, regiment, leg.start.position, leg.order, std::move(leg.waypoints));
    leg.duration = march_time(view, regiment, leg.start, leg.order, leg.waypoints);
    for (const Point waypoint : leg.waypoints) {
        view.field->rivers().add_fords_along({leg.end.position, waypoint}, leg.fords);
        if (waypoint != leg.end.position) leg.end = {waypoint, bearing(leg.end.position, waypoint)};
    }
    leg.end.facing = leg.order.facing().value_or(leg.end.facing);
    return leg;
}

/// The places that the regiment marches to, one after another, before it reaches `goal` or has it in reach.
std::vector<Point> stops_before(const View& view, const OwnRegiment& regiment, Point goal, PlannedLeg& leg) {
    const UnitType& type = view.type_of(regiment);
    if (const Length reach = reach_of(*view.rules, type, leg.order, false); reach > 0_m) {
        const auto spot = firing_position(*view.field, leg.start.position, goal, reach, type.mounted);
        return spot ? std::vector{*spot} : std::vector<Point>();
    }
    const auto* attack = leg.order.as<AttackOrder>();
    const VisibleRegiment* target = attack != nullptr && attack->side ? view.find_seen(attack->target) : nullptr;
    if (target == nullptr || !target->steady()) return {};
    const AttackSide side = attack->side.value_or(AttackSide::flank);
    const auto way = way_to_side(*view.field, type.formation(leg.start, regiment.models),
                                 {target->id, view.formation_of(*target)}, side, steady_enemies(view));
    leg.side_is_closed = !way && arc_struck(target->pose, leg.start.position) < arc_of(side);
    return way.value_or(std::vector<Point>());
}

void avoid_held_fords(const View& view, const OwnRegiment& regiment, PlannedLeg& leg) {
    const UnitType& type = view.type_of(regiment);
    const HeldFords fords(*view.field, type.formation(leg.start, regiment.models), steady_enemies(view));
    leg.held_ford = fords.first_on(leg.waypoints);
    if (!leg.held_ford) return;
    const Point goal = leg.waypoints.back();
    auto detour = view.field->route_near(leg.start.position, goal, type.mounted, fords.to_avoid(goal));
    leg.goes_round_ford = detour.has_value();
    if (detour) leg.waypoints = std::move(detour->waypoints);
}

}  // namespace

PlannedLeg plan_leg(const View& view, const OwnRegiment& regiment, Pose start, const Order& order) {
    PlannedLeg leg{order, start};
    if (order.kind() == OrderKind::retreat)
        leg.order.set_place(retreat_place(view.armies[regiment.id.seat.index].zone, start.position));
    const auto goal = order.target() ? target_position(view, order) : leg.order.place();
    if (!goal || is_in_reach(*view.field, start.position, *goal, reach_from(view, regiment, order, start.position)))
        return completed(view, regiment, std::move(leg));

    const std::vector<Point> stops = stops_before(view, regiment, *goal, leg);
    const Point first_stop = stops.empty() ? *goal : stops.front();
    auto route = view.field->route_near(start.position, first_stop, view.type_of(regiment).mounted);
    leg.has_route = route.has_value();
    leg.waypoints = route ? std::move(route->waypoints) : std::vector{first_stop};
    if (route) {
        leg.plain_route = leg.waypoints;
        leg.order.set_place(leg.waypoints.back());
        const bool rides_far_round = !stops.empty() && !within(start.position, *goal, circling_range);
        if (!route->fords.empty() && avoids_held_fords(order) && (order.place() || rides_far_round))
            avoid_held_fords(view, regiment, leg);
    }
    if (!stops.empty()) leg.waypoints.insert(leg.waypoints.end(), stops.begin() + 1, stops.end());
    return completed(view, regiment, std::move(leg));
}

std::vector<PlannedLeg> planned_legs(const View& view, const OwnRegiment& regiment) {
    std::vector<PlannedLeg> legs;
    if (regiment.order) legs.push_back(completed(view, regiment, {*regiment.order, regiment.pose, regiment.route}));
    for (const Order& order : regiment.queued)
        legs.push_back(plan_leg(view, regiment, legs.empty() ? regiment.pose : legs.back().end, order));
    return legs;
}

PlanEnd plan_end(const View& view, const OwnRegiment& regiment) {
    PlanEnd end{regiment.pose, 0_s, regiment.spell_ready_in};
    for (const PlannedLeg& leg : planned_legs(view, regiment)) {
        const bool ends_in_a_fight = leg.order.kind() == OrderKind::attack;
        end.after = ends_in_a_fight ? std::nullopt : time_until_done(view, leg, end);
        end.pose = leg.end;
        if (const auto* cast = leg.order.as<CastOrder>(); cast != nullptr && end.after)
            end.spell_ready_in = *end.after + view.rules->spells[cast->spell].cooldown;
    }
    return end;
}

std::optional<Ticks> time_until_done(const View& view, const PlannedLeg& leg, const PlanEnd& start) {
    if (!start.after || leg.order.wait_until) return std::nullopt;
    const Ticks starts_in = std::max(*start.after, leg.order.not_before.value_or(0_s) - view.time);
    return with_casting(view, leg.order, starts_in + leg.duration, start.spell_ready_in);
}

Ticks estimate_order_time(const View& view, const OwnRegiment& regiment, const Order& order,
                          const std::vector<Point>& waypoints) {
    const std::vector<Point> way = way_to_target(view, regiment, regiment.pose.position, order, waypoints);
    return with_casting(view, order, march_time(view, regiment, regiment.pose, order, way), regiment.spell_ready_in);
}

}  // namespace sandtable::battle
