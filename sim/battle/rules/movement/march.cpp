#include "sim/battle/rules/movement/march.hpp"

#include <algorithm>

#include "sim/battle/model/movement_params.hpp"
#include "sim/battle/rules/enchantments.hpp"
#include "sim/battle/rules/movement/collision.hpp"
#include "sim/battle/rules/movement/gap_search.hpp"
#include "sim/battle/rules/movement/spacing.hpp"
#include "sim/battle/rules/movement/traffic.hpp"

namespace sandtable::battle {
namespace {

/// Over a distance this short, a regiment side-steps and keeps its facing.
constexpr Length sidestep_distance = 250_cm;
constexpr Length room_to_wheel = 50_cm;
constexpr Length step_up_gap = 40_cm;
constexpr Ticks rest_check_interval = 5_ticks;
/// A smaller move is only rounding error, and would make a melee jitter for ever.
constexpr Length min_melee_move = 1_cm;
/// A regiment attacked in the flank or rear cannot turn for this long, and then turns only slowly.
constexpr Ticks time_to_recover = 10_s;
constexpr AngleDelta flanked_turn_rate = delta_degrees(4) / ticks_per_second;
constexpr AngleDelta melee_turn_rate = delta_degrees(15) / ticks_per_second;

/// A regiment whose way keeps changing would turn about on the spot for ever. Once it has turned this far, it turns
/// no faster than `dithering_turn_rate`, and moves sideways or backwards instead.
constexpr AngleDelta max_turning_on_the_spot = delta_degrees(200);
/// Each time that it gets this far from where it was, it may turn a little further again.
constexpr Length turning_spot_radius = 6_m;
constexpr AngleDelta turning_regained = delta_degrees(50);
constexpr AngleDelta dithering_turn_rate = delta_degrees(5) / ticks_per_second;

bool is_dithering(const Regiment& regiment) {
    return regiment.progress.turned_on_the_spot >= max_turning_on_the_spot;
}

AngleDelta marching_turn_rate(const Regiment& regiment) {
    return is_dithering(regiment) ? dithering_turn_rate : turn_rate(*regiment.type);
}

/// How far the regiment can move in this tick.
Length pace_of(const Battle& battle, const Regiment& regiment) {
    Length speed = battle.march_speed(regiment);
    if (!regiment.enchantments.empty()) speed = speed * enchantment_factor(battle, regiment, &Spell::speed);
    if (regiment.charge_run) speed = speed * battle.rules->charge.speed;
    if (regiment.fleeing()) speed = speed * battle.rules->morale.flight_speed;
    return std::min(speed / ticks_per_second, max_step);
}

/// Rounds to the nearest millimetre. With truncation, a diagonal step would be slower than a step along an axis.
Point step_towards(Direction way, Length length) {
    const Point doubled = way * (length * 2);
    return doubled - Point{doubled.x / 2, doubled.y / 2};
}

Pose fight(const Battle& battle, const Regiment& regiment, RegimentIndex opponent) {
    const Point here = regiment.position();
    const Regiment& enemy = battle.regiments[opponent];
    const Point there = enemy.position();
    const Angle towards = bearing(here, there);
    const bool faces_it = arc_at(regiment.pose.facing, towards) == Arc::front;
    AngleDelta rate = melee_turn_rate;
    if (!faces_it && arc_struck(enemy.pose, here) == Arc::front) {
        const Ticks since = std::ranges::find(regiment.contacts, opponent, &Contact::enemy)->since;
        rate = battle.time - since < time_to_recover ? 0 : flanked_turn_rate;
    }
    // Turning and losing ranks both open a gap, which would end the fight if neither regiment stepped forward.
    const auto near = std::ranges::find(regiment.neighbours, opponent, &Neighbour::index);
    const bool steps_up =
        faces_it && enemy.will_fight() && near != regiment.neighbours.end() && near->separation.gap > step_up_gap;
    // Pushing forward slides a regiment along its enemy's front, and would hold it inside a friend that fights beside
    // it.
    const bool is_crowded = std::ranges::any_of(regiment.neighbours, [&](const Neighbour& other) {
        return other.separation.gap < 0_m && battle.regiments[other.index].opponent;
    });
    const bool presses = (regiment.intent.melee_target == opponent && !is_crowded) || steps_up;
    const Point push = presses ? direction_to(here, there) * pace_of(battle, regiment) : Point{};
    return {here + push, turned_towards(regiment.pose.facing, towards, rate)};
}

/// A fleeing regiment does not wheel: it turns about at once.
Pose flee_step(const Regiment& regiment, Angle way, Length pace) {
    Angle facing = regiment.pose.facing;
    if (angle_between(facing, way) > delta_degrees(90)) facing = facing + delta_degrees(180);
    return {regiment.position() + step_towards(direction_of(way), pace),
            turned_towards(facing, way, turn_rate(*regiment.type))};
}

bool is_hemmed_in(const Battle& battle, const Regiment& regiment) {
    return std::ranges::any_of(regiment.neighbours, [&](const Neighbour& neighbour) {
        const Regiment& other = battle.regiments[neighbour.index];
        return neighbour.separation.gap < room_to_wheel &&
               (is_solid_to(regiment, other) || keeps_clear_of(regiment, other));
    });
}

Pose gap_path_step(const Battle& battle, const Regiment& regiment) {
    const GapPath& gap_path = regiment.route.gap_path;
    const Point here = regiment.position();
    const Point corner = gap_path.corners.front();
    const Length pace =
        pace_in_queue(battle, regiment, direction_to(here, corner), pace_of(battle, regiment) * gap_path_pace);
    return {within(here, corner, pace) ? corner : here + step_towards(direction_of(bearing(here, corner)), pace),
            turned_towards(regiment.pose.facing, gap_path.facing, marching_turn_rate(regiment))};
}

Pose advance(const Battle& battle, const Regiment& regiment) {
    const Point here = regiment.position();
    const Point waypoint = regiment.route.waypoints.front();
    const Length pace = pace_of(battle, regiment);
    const Steering& steering = regiment.route.steering;
    if (steering.waiting) return regiment.pose;
    if (within(here, waypoint, pace)) return {waypoint, regiment.pose.facing};
    if (within(here, waypoint, sidestep_distance)) {
        // Between friends, the regiment may fit its place only at one facing.
        const bool must_fit_in = regiment.route.waypoints.size() == 1 && is_hemmed_in(battle, regiment);
        const Angle facing =
            (must_fit_in ? regiment.route.fitting_facing : std::nullopt).value_or(regiment.pose.facing);
        return {here + direction_to(here, waypoint) * pace,
                turned_towards(regiment.pose.facing, facing, turn_rate(*regiment.type))};
    }
    const Angle way = steering.swerve != 0 ? steering.heading : bearing(here, waypoint);
    if (regiment.fleeing()) return flee_step(regiment, way, pace);

    const Angle facing = turned_towards(regiment.pose.facing, way, marching_turn_rate(regiment));
    // A regiment that may not get to finish its turn goes its way slantwise, sideways or backwards.
    const bool cannot_wheel = facing != way && (is_dithering(regiment) || is_hemmed_in(battle, regiment));
    if (angle_between(facing, way) > max_turn_while_marching) {
        return {cannot_wheel ? here + step_towards(direction_of(way), pace / 2) : here, facing};
    }
    const Direction ahead = direction_of(cannot_wheel ? way : facing);
    Length stride = facing == way ? pace : projected_length(pace, std::abs(direction_of(Angle{} + (way - facing)).x));
    if (!regiment.neighbours.empty()) stride = pace_in_queue(battle, regiment, ahead, stride);
    return {here + step_towards(ahead, stride), facing};
}

/// A regiment with nowhere to go and no change around it is updated only twice a second.
bool is_at_rest(const Battle& battle, const Regiment& regiment) {
    if (regiment.has_moved || regiment.neighbours_changed || battle.time.count % rest_check_interval.count == 0)
        return false;
    if (regiment.opponent)
        return battle.time - std::max(regiment.ordered_at, regiment.opposed_since) > rest_check_interval;
    return regiment.route.waypoints.empty() && !regiment.route.step_aside_to && !regiment.route.post &&
           regiment.intent.face.value_or(regiment.pose.facing) == regiment.pose.facing;
}

Pose wanted_pose(const Battle& battle, const Regiment& regiment) {
    if (regiment.opponent && is_pinned(battle, regiment)) return fight(battle, regiment, *regiment.opponent);
    if (!regiment.route.waypoints.empty()) {
        return regiment.route.in_gap_path() ? gap_path_step(battle, regiment) : advance(battle, regiment);
    }
    const Angle face = regiment.intent.face.value_or(regiment.pose.facing);
    const Point here = regiment.position();
    Point place = regiment.route.step_aside_to.value_or(regiment.route.post.value_or(here));
    if (place != here) {
        const Length pace = pace_of(battle, regiment);
        if (!within(here, place, pace)) place = here + direction_to(here, place) * pace;
    }
    return {place, turned_towards(regiment.pose.facing, face, turn_rate(*regiment.type))};
}

Pose next_pose(const Battle& battle, const Regiment& regiment) {
    Pose pose = wanted_pose(battle, regiment);
    if (!regiment.neighbours.empty()) pose.position = spaced_from_friends(battle, regiment, pose.position);
    if (pose != regiment.pose || !regiment.contacts.empty()) pose = resolve_collisions(battle, regiment, pose);
    const bool only_jitters = regiment.opponent && pose.facing == regiment.pose.facing &&
                              within(pose.position, regiment.position(), min_melee_move);
    return only_jitters ? regiment.pose : pose;
}

void take_pose(Regiment& regiment, Pose pose) {
    const AngleDelta turn = angle_between(regiment.pose.facing, pose.facing);
    RouteState& route = regiment.route;
    OrderProgress& progress = regiment.progress;
    regiment.velocity = pose.position - regiment.position();
    const bool has_settled =
        turn == 0 && route.post &&
        distance(pose.position, *route.post) + min_melee_move > distance(regiment.position(), *route.post);
    if (!route.waypoints.empty() || regiment.opponent || has_settled) {
        route.post.reset();
    } else if (turn != 0 && regiment.velocity != Point{} && !route.post && !route.step_aside_to) {
        route.post = regiment.position();
    }
    if (progress.turned_on_the_spot == 0 || !within(pose.position, progress.turning_spot, turning_spot_radius)) {
        progress.turned_on_the_spot = std::max(progress.turned_on_the_spot - turning_regained, 0);
        progress.turning_spot = pose.position;
    }
    progress.turned_on_the_spot = std::clamp(
        progress.turned_on_the_spot + (regiment.opponent ? 0 : turn) - dithering_turn_rate, 0, max_turning_on_the_spot);
    regiment.pose = pose;
}

}  // namespace

void march(Battle& battle) {
    thread_local std::vector<std::pair<Regiment*, Pose>> kept;
    auto& moves = kept;
    moves.clear();
    for (const BoundingCircle& circle : battle.sorted_by_x) {
        Regiment& regiment = battle.regiments[circle.index];
        if (regiment.on_field() && !is_at_rest(battle, regiment))
            moves.emplace_back(&regiment, next_pose(battle, regiment));
    }
    for (const auto& [regiment, pose] : moves) take_pose(*regiment, pose);
}

}  // namespace sandtable::battle
