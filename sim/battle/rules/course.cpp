#include "sim/battle/rules/course.hpp"

#include <algorithm>

#include "sim/battle/rules/phases.hpp"
#include "sim/battle/rules/report.hpp"

namespace sandtable::battle {
namespace {

constexpr Length on_the_spot = 5_cm;
/// Among friends who want the same spot, this near is near enough.
constexpr Length in_the_crowd = 4_m;
constexpr Length corner_cutting = 3_m;
/// A corner that others stand on or near is given up from further off.
constexpr Length cutting_a_crowded_corner = 14_m;
/// Clear progress is as far as the regiment would march in this many seconds, up to `clear_progress`.
constexpr int seconds_of_progress = 6;
constexpr Length clear_progress = 4_m;
constexpr Ticks blocked_after = 15_s;

void mark_progress(const Battle& battle, Regiment& regiment) {
    regiment.course.checkpoint = regiment.position();
    regiment.course.checkpoint_time = battle.time;
}

/// A goal that moves is replotted only once it has moved far, for the distance that is left.
void follow_goal(const Battle& battle, Regiment& regiment, Point goal) {
    Course& course = regiment.course;
    if (course.waypoints.empty() || !within(goal, course.plotted_to, 3_m + distance(regiment.position(), goal) / 6)) {
        set_course(battle, regiment, goal);
    } else if (goal != course.goal) {
        course.goal = goal;
        course.waypoints.back() = clamped(goal, marching_limit);
    }
}

bool can_cut_corner(const Battle& battle, const Regiment& regiment, Point corner, Point next) {
    const Point here = regiment.position();
    const bool hindered = regiment.course.steering.is_hindered() || !regiment.neighbours.empty();
    if (within(here, corner, on_the_spot)) return true;
    if (!within(here, corner, regiment.course.steering.is_hindered() ? cutting_a_crowded_corner : corner_cutting))
        return false;
    if (!battle.field->waters().can_march({here, next})) return false;
    // A short cut through the edge of a wood is none.
    const auto effort = [&](Point from, Point to) {
        return battle.field->effort_along({from, to}, regiment.type->mounted);
    };
    return hindered || effort(here, next) <= effort(here, corner) + effort(corner, next) + 20_cm;
}

void pass_waypoints(const Battle& battle, Regiment& regiment) {
    std::vector<Point>& waypoints = regiment.course.waypoints;
    const Waters& waters = battle.field->waters();
    const Point here = regiment.position();
    while (waypoints.size() > 1 && can_cut_corner(battle, regiment, waypoints[0], waypoints[1])) {
        waypoints.erase(waypoints.begin());
    }
    // Going round someone can leave a bend of the river in the way.
    const bool time_to_look = battle.time.count % (2 * ticks_per_second) == 0;
    if (time_to_look && !waters.can_march({here, waypoints[0]})) set_course(battle, regiment, regiment.course.goal);
}

void watch_progress(Battle& battle, Regiment& regiment) {
    Course& course = regiment.course;
    const Length speed = regiment.type->speed * battle.field->pace_on(regiment.footing, regiment.type->mounted);
    const Length far_enough = std::min(speed * seconds_of_progress, clear_progress);
    if (regiment.opponent || !within(regiment.position(), course.checkpoint, far_enough)) {
        mark_progress(battle, regiment);
        course.reported_blocked = false;
    } else if (stalled_for(battle, regiment) >= blocked_after && !course.reported_blocked && regiment.steady()) {
        course.reported_blocked = true;
        tell_own_army(battle, deed(EventKind::blocked, regiment));
    }
}

}  // namespace

void set_course(const Battle& battle, Regiment& regiment, Point goal) {
    Course& course = regiment.course;
    if (course.waypoints.empty()) {
        mark_progress(battle, regiment);
        course.reported_blocked = false;
        course.steering = {};
    }
    auto route = battle.field->route_near(regiment.position(), goal, regiment.type->mounted);
    course.goal = course.plotted_to = goal;
    course.waypoints = route ? std::move(route->waypoints) : std::vector{goal};
    if (route && regiment.fleeing()) course.waypoints.push_back(goal);
}

bool has_arrived(const Regiment& regiment, Point goal) {
    const Course& course = regiment.course;
    if (course.goal != goal || course.waypoints.size() != 1) return false;
    const bool crowded =
        std::ranges::any_of(regiment.neighbours, [](const Neighbour& other) { return other.separation.gap < 0_m; });
    return within(regiment.position(), course.waypoints[0], crowded ? in_the_crowd : on_the_spot);
}

void plot_courses(Battle& battle) {
    for (Regiment& regiment : battle.regiments) {
        if (!regiment.on_field() || !regiment.intent.goal) {
            regiment.course.waypoints.clear();
            continue;
        }
        follow_goal(battle, regiment, *regiment.intent.goal);
        pass_waypoints(battle, regiment);
        watch_progress(battle, regiment);
    }
}

}  // namespace sandtable::battle
