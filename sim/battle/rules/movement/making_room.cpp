#include "sim/battle/rules/movement/making_room.hpp"

#include <algorithm>
#include <tuple>
#include <utility>
#include <vector>

#include "sim/battle/rules/movement/free_position.hpp"
#include "sim/battle/rules/movement/route_following.hpp"
#include "sim/battle/rules/movement/traffic.hpp"

namespace sandtable::battle {
namespace {

/// Far enough for an idle friend to have stepped aside before the regiment gets there.
constexpr Length claiming_distance = 16_m;
/// Friends that overlap by less than this at a goal just edge apart.
constexpr Length overlap_at_a_goal = 3_cm;
/// Friends that overlap by more than this would take too long to edge apart.
constexpr Length stacked_overlap = 50_cm;
/// Edging apart mends a slight overlap unless the regiment is hemmed in, so that case is looked for only now and then.
constexpr Length slight_overlap = 5_cm;
constexpr Ticks slight_overlap_interval = 5_s;

/// Where the regiment stands, or will once it has stepped aside or reached the place that it has claimed.
Box ground_of(const Regiment& regiment) {
    const RouteState& route = regiment.route;
    Box ground = regiment.formation;
    if (route.waypoints.empty()) {
        ground.centre = route.step_aside_to.value_or(ground.centre);
    } else if (route.fitting_facing && is_marching(regiment)) {
        ground.centre = route.waypoints.back();
        ground.forward = direction_of(*route.fitting_facing);
    }
    return ground;
}

/// Whether `other` has claimed a place, and is nearer to its goal than the regiment is to its own.
bool arrives_before(const Regiment& other, const Regiment& regiment) {
    // A regiment that has settled for another place does not win the first one back by passing near it.
    const auto rank = [](const Regiment& which) {
        return std::tuple(which.route.stop_at.has_value(), distance_squared(which.position(), which.route.goal),
                          which.id.number);
    };
    return other.route.fitting_facing && is_marching(other) && (!is_marching(regiment) || rank(other) < rank(regiment));
}

bool stays_put(const Regiment& regiment) {
    return is_standing(regiment) && regiment.route.waypoints.empty();
}

bool overlap_by_more(const Box& one, const Box& other, Length depth) {
    return within(one.centre, other.centre, one.half_width + one.half_depth + other.half_width + other.half_depth) &&
           separation(one, other).gap < -depth;
}

/// The ground of the visible regiments that will not soon move on.
std::vector<Box> ground_kept(const Battle& battle, const Regiment& regiment) {
    std::vector<Box> kept;
    for (const Regiment& other : battle.active()) {
        if (&other == &regiment || !other.steady() || !other.seen_by.has(regiment.id.seat)) continue;
        if (regiment.is_enemy_of(other)) {
            kept.push_back(other.formation);
            kept.back().half_width += 1_m;
            kept.back().half_depth += 1_m;
        } else if (!is_marching(other) || arrives_before(other, regiment)) {
            kept.push_back(ground_of(other));
        }
    }
    return kept;
}

void step_aside(const Battle& battle, Regiment& regiment, const std::vector<Box>& claimed = {}) {
    std::vector<Box> taken = ground_kept(battle, regiment);
    taken.insert(taken.end(), claimed.begin(), claimed.end());
    regiment.route.post.reset();
    regiment.route.step_aside_to = find_room_nearby(*battle.field, regiment.formation, taken);
}

/// Whether `other` is a friend of the regiment that means to stay on that ground.
bool stands_on(const Regiment& other, const Regiment& regiment, const Box& ground) {
    return !regiment.is_enemy_of(other) && (stays_put(other) || arrives_before(other, regiment)) &&
           overlap_by_more(ground, ground_of(other), overlap_at_a_goal);
}

const Regiment* friend_standing_on(const Battle& battle, const Regiment& regiment, const Box& ground) {
    for (const Regiment& other : battle.active()) {
        if (stands_on(other, regiment, ground)) return &other;
    }
    return nullptr;
}

/// The facing that the order names. Without one, the facing on arrival, or a friend's if only that fits beside it.
Angle facing_at_the_goal(const Battle& battle, const Regiment& regiment, const Order& order) {
    const RouteState& route = regiment.route;
    if (const auto facing = order.facing()) return *facing;
    const auto ground_at = [&](Angle facing) {
        return Box{route.goal, direction_of(facing), regiment.formation.half_width, regiment.formation.half_depth};
    };
    const Angle on_arrival = route.fitting_facing.value_or(
        within(regiment.position(), route.goal, 3_m) ? regiment.pose.facing : bearing(regiment.position(), route.goal));
    const Regiment* other = friend_standing_on(battle, regiment, ground_at(on_arrival));
    if (other == nullptr) return on_arrival;
    const bool is_reversed = angle_between(on_arrival, other->pose.facing) > quarter_turn;
    const Angle parallel = other->pose.facing + (is_reversed ? quarter_turn * 2 : 0);
    return friend_standing_on(battle, regiment, ground_at(parallel)) == nullptr ? parallel : on_arrival;
}

void claim_goal(Battle& battle, Regiment& regiment, const Order& order) {
    RouteState& route = regiment.route;
    const Point here = regiment.position();
    if (route.waypoints.size() != 1 || order.place() != route.goal || !within(here, route.goal, claiming_distance))
        return;
    const Angle facing = facing_at_the_goal(battle, regiment, order);
    route.fitting_facing = facing;
    const Box wanted{route.goal, direction_of(facing), regiment.formation.half_width, regiment.formation.half_depth};
    const Box lane{point_along({here, route.goal}, 1, 2), direction_to(here, route.goal), wanted.half_width,
                   distance(here, route.goal) / 2};
    for (Regiment& other : battle.active()) {
        if (other.is_idle() && !route.stop_at && stands_on(other, regiment, wanted))
            step_aside(battle, other, {wanted, lane});
    }
    if (friend_standing_on(battle, regiment, wanted) != nullptr) {
        const std::vector<Box> kept = ground_kept(battle, regiment);
        Box chosen = wanted;
        chosen.centre = route.stop_at.value_or(route.goal);
        if (std::ranges::none_of(kept,
                                 [&](const Box& other) { return overlap_by_more(chosen, other, overlap_at_a_goal); }))
            return;
        route.stop_at = find_room_nearby(*battle.field, wanted, kept, here);
    } else if (!std::exchange(route.stop_at, std::nullopt)) {
        return;
    }
    route.gap_path = {};
    plan_route(battle, regiment, route.goal);
}

/// A regiment that is turning may swing its corners through a friend for a moment.
bool is_turning(const Regiment& regiment) {
    return !regiment.opponent &&
           angle_between(regiment.intent.face.value_or(regiment.pose.facing), regiment.pose.facing) > delta_degrees(3);
}

void leave_stack(const Battle& battle, Regiment& regiment) {
    RouteState& route = regiment.route;
    const bool has_stopped = regiment.velocity == Point{};
    if (route.step_aside_to && !has_stopped) return;
    route.step_aside_to.reset();
    const auto claim = [](const Regiment& which) {
        return std::tuple(which.opponent.has_value(), which.has_order(OrderKind::hold), !which.is_idle(),
                          -which.id.number);
    };
    const Length depth = battle.time.count % slight_overlap_interval.count == 1 ? slight_overlap : stacked_overlap;
    const bool must_leave = std::ranges::any_of(regiment.neighbours, [&](const Neighbour& neighbour) {
        const Regiment& other = battle.regiments[neighbour.index];
        return neighbour.separation.gap < -depth && keeps_clear_of(regiment, other) &&
               (other.opponent || stays_put(other)) && claim(regiment) < claim(other) && !is_turning(other);
    });
    if (must_leave && !is_turning(regiment)) step_aside(battle, regiment);
}

}  // namespace

void make_room(Battle& battle) {
    if (battle.time.count % ticks_per_second != 1) return;
    for (Regiment& regiment : battle.active()) {
        if (stays_put(regiment)) {
            leave_stack(battle, regiment);
        } else {
            regiment.route.step_aside_to.reset();
        }
    }
    for (Regiment& regiment : battle.active()) {
        if (regiment.order && !regiment.opponent) claim_goal(battle, regiment, *regiment.order);
    }
}

}  // namespace sandtable::battle
