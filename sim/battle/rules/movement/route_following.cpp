#include "sim/battle/rules/movement/route_following.hpp"

#include <algorithm>
#include <utility>

#include "sim/battle/rules/event_reporting.hpp"
#include "sim/battle/rules/movement/gap_path.hpp"
#include "sim/battle/rules/movement/traffic.hpp"

namespace sandtable::battle {
namespace {

constexpr Length arrival_radius = 5_cm;
/// A regiment that is stopped by another counts as arrived from this far away.
constexpr Length crowded_arrival_radius = 50_cm;
constexpr Length touching_friend_gap = 30_cm;
constexpr Length corner_radius = 3_m;
/// A regiment that is obstructed by others skips a corner from this far away.
constexpr Length crowded_corner_radius = 14_m;
/// Clear progress is as far as the regiment would march in this many seconds, up to `clear_progress`.
constexpr int seconds_of_progress = 6;
constexpr Length clear_progress = 4_m;
constexpr Ticks blocked_after = 15_s;
/// A regiment that stands still against another regiment reports sooner.
constexpr Ticks blocked_after_standing = 4_s;
/// Longer, because a gap path may begin by going backwards.
constexpr Ticks blocked_in_gap_path_after = 25_s;
/// Regiments replan in odd ticks, so each of these checks falls on an odd tick.
constexpr Ticks progress_check_interval = 4_ticks;
constexpr Ticks barrier_check_interval = 2_s;
constexpr Length gap_corner_radius = 10_cm;
constexpr Length bank_margin = 1_m;
constexpr AngleDelta max_correction = delta_degrees(90);

void mark_progress(const Battle& battle, Regiment& regiment) {
    regiment.route.checkpoint = regiment.position();
    regiment.route.checkpoint_time = battle.time;
    regiment.route.stuck_for = 0_s;
}

void forget_place_at_the_goal(RouteState& route) {
    route.stop_at.reset();
    route.fitting_facing.reset();
}

/// A moving goal is replanned only once it has moved far, relative to the distance that is left.
void follow_goal(const Battle& battle, Regiment& regiment, Point goal) {
    RouteState& route = regiment.route;
    const bool has_moved_far = !within(goal, route.plotted_to, 3_m) &&
                               !within(goal, route.plotted_to, 3_m + distance(regiment.position(), goal) / 6);
    if (route.waypoints.empty() || has_moved_far) {
        plan_route(battle, regiment, goal);
    } else if (goal != route.goal) {
        route.goal = goal;
        forget_place_at_the_goal(route);
        route.waypoints.back() = regiment.fleeing() ? goal : clamped(goal, marching_limit);
    }
}

/// A route stays within `marching_limit`, but a scenario can put a regiment beyond it, and its attackers must follow.
void reach_past_the_limit(const Battle& battle, Regiment& regiment) {
    const Regiment* melee_target = battle.melee_target_of(regiment);
    std::vector<Point>& waypoints = regiment.route.waypoints;
    if (melee_target == nullptr || inside(melee_target->position(), marching_limit) || !melee_target->steady()) return;
    if (waypoints.size() == 1 && regiment.route.goal == melee_target->position()) waypoints[0] = regiment.route.goal;
}

bool can_cut_corner(const Battle& battle, const Regiment& regiment, Point corner, Point next) {
    const Point here = regiment.position();
    const bool hindered = regiment.route.steering.is_hindered() || !regiment.neighbours.empty();
    if (within(here, corner, arrival_radius)) return true;
    if (!within(here, corner, regiment.route.steering.is_hindered() ? crowded_corner_radius : corner_radius))
        return false;
    if (!battle.field->barriers().can_march({here, next})) return false;
    // Cutting the corner must not be slower, as it could be through the edge of a wood.
    const auto travel_cost = [&](Point from, Point to) {
        return battle.field->travel_cost_along({from, to}, regiment.type->mounted);
    };
    return hindered || travel_cost(here, next) <= travel_cost(here, corner) + travel_cost(corner, next) + 20_cm;
}

void pass_waypoints(const Battle& battle, Regiment& regiment) {
    std::vector<Point>& waypoints = regiment.route.waypoints;
    const Barriers& barriers = battle.field->barriers();
    const Point here = regiment.position();
    while (waypoints.size() > 1 && can_cut_corner(battle, regiment, waypoints[0], waypoints[1])) {
        waypoints.erase(waypoints.begin());
    }
    // Going round another regiment can put rocks or a bend of the river in the way.
    if (battle.time.count % barrier_check_interval.count != 1) return;
    // A runaway need only reach the edge, whatever water lies beyond it.
    const Segment leg{here, clamped(waypoints[0], field_half_size)};
    if (barriers.can_march(leg)) return;
    std::vector<Point> so_far = waypoints;
    plan_route(battle, regiment, regiment.route.goal);
    // A regiment that has only drifted a little too near a bank goes on. Its new route could lead back to a corner
    // that it has passed, and it would drift again.
    const bool turns_back = angle_between(bearing(here, leg.to), bearing(here, waypoints[0])) > max_correction;
    const bool has_drifted = regiment.neighbours.empty() && !regiment.route.steering.is_hindered();
    if (has_drifted && turns_back && !barriers.are_entered_by(leg, 10_cm)) waypoints = std::move(so_far);
}

void pass_corners(const Battle& battle, Regiment& regiment) {
    std::vector<Point>& corners = regiment.route.gap_path.corners;
    if (corners.empty() || !within(regiment.position(), corners.front(), gap_corner_radius)) return;
    corners.erase(corners.begin());
    // Replan, because a gap path can lead past a waypoint that another regiment stands on.
    plan_route(battle, regiment, regiment.route.goal);
}

void report_blocked(Battle& battle, const Regiment& regiment) {
    const Barriers& barriers = battle.field->barriers();
    const Point here = regiment.position();
    const Regiment* blocker = obstacle_to(battle, regiment);
    EventCause cause = EventCause::unknown;
    if (barriers.is_impassable(here, bank_margin) && !barriers.can_march({here, regiment.route.waypoints.front()})) {
        cause = barriers.kind_at(here, bank_margin) == BarrierKind::rocks ? EventCause::rocks : EventCause::river;
        blocker = nullptr;
    } else if (blocker != nullptr) {
        cause = regiment.is_enemy_of(*blocker) ? EventCause::enemy : EventCause::fighting_friend;
    } else {
        blocker =
            nearest_neighbour(battle, regiment, [&](const Regiment& other) { return !regiment.is_enemy_of(other); });
        if (blocker != nullptr) cause = EventCause::crowd;
    }
    Event event = make_event(EventKind::blocked, regiment, blocker);
    event.place = here;
    event.cause = cause;
    emit_to_own_army(battle, std::move(event));
}

void watch_progress(Battle& battle, Regiment& regiment) {
    RouteState& route = regiment.route;
    const Length speed = battle.march_speed(regiment);
    const Length far_enough = std::min(speed * seconds_of_progress, clear_progress);
    const Ticks stalled = battle.stalled_for(regiment);
    if (route.steering.is_hindered() || route.in_gap_path() || !regiment.neighbours.empty())
        regiment.progress.was_hindered = true;
    const bool is_stuck = route.in_gap_path() ? stalled >= blocked_in_gap_path_after
                                              : stalled >= blocked_after || route.stuck_for >= blocked_after_standing;
    if (regiment.opponent || !within(regiment.position(), route.checkpoint, far_enough)) {
        mark_progress(battle, regiment);
        route.reported_blocked = false;
    } else if (is_stuck && !route.reported_blocked && regiment.steady()) {
        route.reported_blocked = true;
        report_blocked(battle, regiment);
    }
}

}  // namespace

void set_route(const Battle& battle, Regiment& regiment, Point goal, std::span<const Point> waypoints) {
    RouteState& route = regiment.route;
    if (route.waypoints.empty()) {
        route = {};
        mark_progress(battle, regiment);
    }
    if (goal != route.goal) forget_place_at_the_goal(route);
    route.goal = route.plotted_to = goal;
    route.waypoints.assign(waypoints.begin(), waypoints.end());
    if (route.stop_at) route.waypoints.back() = *route.stop_at;
}

void plan_route(const Battle& battle, Regiment& regiment, Point goal) {
    std::vector<FordIndex>& closed = regiment.progress.closed_fords;
    const auto route = battle.field->route_near(regiment.position(), goal, regiment.type->mounted, closed);
    if (!route && !closed.empty()) {
        closed.clear();
        return plan_route(battle, regiment, goal);
    }
    set_route(battle, regiment, goal,
              route ? std::span<const Point>(route->waypoints) : std::span<const Point>(&goal, 1));
    if (route && regiment.fleeing()) regiment.route.waypoints.push_back(goal);
}

bool has_arrived(const Regiment& regiment, Point goal) {
    const RouteState& route = regiment.route;
    if (route.goal != goal || route.waypoints.size() != 1) return false;
    if (within(regiment.position(), route.waypoints[0], arrival_radius)) return true;
    // Friends that have stopped since the place was chosen may leave no way to the last centimetres.
    const auto is_touched = [&](const Neighbour& other) { return other.separation.gap < touching_friend_gap; };
    return within({}, regiment.velocity, 1_cm) &&
           within(regiment.position(), route.waypoints[0], crowded_arrival_radius) &&
           std::ranges::any_of(regiment.neighbours, is_touched);
}

void update_routes(Battle& battle) {
    const bool is_due = battle.time.count % progress_check_interval.count == 1;
    for (Regiment& regiment : battle.active()) {
        if (!battle.replans_now(regiment)) continue;
        regiment.must_replan = false;
        if (!regiment.on_field() || !regiment.intent.goal) {
            regiment.route.waypoints.clear();
            continue;
        }

        if (!is_due && regiment.opponent && regiment.opponent == regiment.intent.melee_target &&
            !regiment.route.waypoints.empty())
            continue;
        follow_goal(battle, regiment, *regiment.intent.goal);
        pass_corners(battle, regiment);
        pass_waypoints(battle, regiment);
        reach_past_the_limit(battle, regiment);
        if (is_due) watch_progress(battle, regiment);
    }
}

}  // namespace sandtable::battle
