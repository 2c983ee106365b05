#include "sim/battle/bots/common/goal_orders.hpp"

#include <algorithm>

#include "sim/battle/bots/common/basic_orders.hpp"
#include "sim/battle/bots/tactician/goal_tactics.hpp"

namespace sandtable::battle {
namespace {

/// A regiment that must be protected moves away from an enemy this near.
constexpr Length danger_to_a_ward = 30_m;
constexpr Length behind_a_protector = 15_m;

bool must_be_protected(const tactics::WorldModel& world, const tactics::RegimentInfo& unit) {
    return world.friends.size() + world.allies.size() > 1 &&
           std::ranges::any_of(world.view().goals, [&](const Goal& goal) {
               return goal.kind == GoalKind::protect && goal.regiment == unit.regiment->id;
           });
}

OrderRequest order_to_shelter(const tactics::WorldModel& world, const tactics::RegimentInfo& ward) {
    constexpr std::string_view reason = "Keep out of harm";
    const auto* threat = tactics::nearest_of(world.foes, ward.place, [&](const tactics::RegimentInfo& foe) {
        return within(foe.place, ward.place, danger_to_a_ward);
    });
    const auto* guard = tactics::nearest_of(world.friends, ward.place,
                                            [&](const tactics::RegimentInfo& other) { return &other != &ward; });
    if (threat != nullptr && guard != nullptr) {
        const Point shelter = guard->place + direction_to(threat->place, guard->place) * behind_a_protector;
        if (world.field().may_reach(ward.place, shelter))
            return order_to_place(world.view(), *ward.own, OrderKind::move, shelter, reason);
    }
    return {.regiment = ward.own->id.text(), .kind = OrderKind::hold, .reason = std::string(reason)};
}

/// Whether the goal names the regiment, or else no free regiment would get to its place sooner.
bool is_sent_to(const tactics::WorldModel& world, const tactics::RegimentInfo& unit, const Goal& goal) {
    if (goal.regiment) return goal.regiment == unit.regiment->id;
    const auto time_for = [&](const tactics::RegimentInfo& each) {
        const Length way = std::max(distance(each.place, goal.place.centre) - goal.place.radius, 0_m);
        return std::pair(tactics::time_over(way, *each.type), each.regiment->id.number);
    };
    return std::ranges::none_of(world.friends, [&](const tactics::RegimentInfo& other) {
        return time_for(other) < time_for(unit) && !must_be_protected(world, other);
    });
}

}  // namespace

std::optional<Circle> goal_place(const tactics::WorldModel& world) {
    const GoalStatus* goal = tactics::leading_goal(world);
    return goal != nullptr && goal->has_place() ? std::optional(goal->place) : std::nullopt;
}

bool is_in_goal_place(const tactics::WorldModel& world, Point point) {
    const auto place = goal_place(world);
    return place && within(point, place->centre, place->radius);
}

bool goal_rewards_waiting(const tactics::WorldModel& world) {
    return tactics::leading_goal(world) != nullptr &&
           std::ranges::none_of(world.foes,
                                [&](const tactics::RegimentInfo& foe) { return is_in_goal_place(world, foe.place); });
}

std::optional<OrderRequest> goal_order(const tactics::WorldModel& world, const tactics::RegimentInfo& unit) {
    const GoalStatus* goal = tactics::leading_goal(world);
    const bool is_to_take =
        goal != nullptr && goal->has_place() && world.view().teams.same_team(goal->seat, world.seat());
    const bool is_named = is_to_take && goal->regiment == unit.regiment->id;
    if (must_be_protected(world, unit) && !is_named) return order_to_shelter(world, unit);
    if (!is_to_take || unit.opponent != nullptr || !world.field().may_reach(unit.place, goal->place.centre))
        return std::nullopt;
    // The whole army marches to a `hold`. One regiment stays there once it has arrived, while the others fight.
    const bool is_hold = goal->kind == GoalKind::hold;
    if ((is_hold && !is_in_goal_place(world, unit.place)) || !is_sent_to(world, unit, *goal)) return std::nullopt;
    OrderRequest order = order_to_place(world.view(), *unit.own, is_hold ? OrderKind::defend : OrderKind::move,
                                        goal->place.centre, "For the goal");
    if (is_hold) order.radius = std::min(goal->place.radius, default_defend_radius);
    return order;
}

}  // namespace sandtable::battle
