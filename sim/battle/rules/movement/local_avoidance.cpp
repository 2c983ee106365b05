#include "sim/battle/rules/movement/local_avoidance.hpp"

#include <algorithm>

#include "sim/battle/rules/movement/traffic.hpp"
#include "sim/core/box_sweep.hpp"

namespace sandtable::battle {
namespace {

constexpr Length look_ahead = 14_m;
constexpr Length obstacle_range = 30_m;
/// The gap at which enemies start to fight, plus room for a corner to swing out in a turn.
constexpr Length enemy_margin = 150_cm;
/// A regiment slides past a friend that it would only brush, and stops swerving only once it is well clear. With a
/// single margin it would oscillate.
constexpr Length friend_margin = -30_cm;
constexpr Length friend_margin_while_swerving = 30_cm;
/// A detour must lead this far beyond the first obstacle.
constexpr Length clearance_beyond = 5_m;
constexpr AngleDelta fan_step = delta_degrees(12);
constexpr AngleDelta max_swerve = delta_degrees(120);
constexpr Length max_detour_length = 45_m;
/// Beyond these limits, a regiment does not steer round friends that are not fighting.
constexpr AngleDelta max_swerve_for_friends = delta_degrees(60);
constexpr Length max_detour_for_friends = 18_m;
/// A detour may end at the melee target only if the target is within this angle ahead, because brushing it with a flank
/// is not an attack.
constexpr AngleDelta max_approach_angle = delta_degrees(40);

/// A quick test that holds whichever way the boxes face.
bool is_well_apart(const Box& a, const Box& b, Length gap) {
    return !within(a.centre, b.centre,
                   a.half_width + a.half_depth + b.half_width + b.half_depth + gap + rounding_error);
}

/// As `distance_until_contact`, but a mover that is already too near may go in any direction that takes it no nearer.
Length run_before_closing(const Box& mover, const Box& obstacle, Length margin, Length at_most) {
    const Length touch = sweep_box(mover, obstacle, margin, at_most);
    if (touch != 0_m) return touch;
    const auto held_within = [&](Direction axis, Length half_size) {
        return axis * std::clamp(along(mover.centre - obstacle.centre, axis), -half_size, half_size);
    };
    const Point nearest = obstacle.centre + held_within(obstacle.forward, obstacle.half_depth) +
                          held_within(obstacle.forward.left(), obstacle.half_width);
    return along(nearest - mover.centre, mover.forward) > 0_m ? touch : at_most;
}

}  // namespace

LocalAvoidance::LocalAvoidance(const Battle& battle, const Regiment& regiment)
    : barriers_(&battle.field->barriers()),
      regiment_(&regiment),
      melee_target_(battle.melee_target_of(regiment)),
      waypoint_(regiment.route.waypoints.front()) {
    const Length for_friends = regiment.route.steering.is_hindered() ? friend_margin_while_swerving : friend_margin;
    obstacles_.reserve(24);
    for (const BoundingCircle& circle : battle.circles_in_strip(regiment.position(), obstacle_range)) {
        if (!within(regiment.position(), circle.place, obstacle_range)) continue;
        const Regiment& other = battle.regiments[circle.index];
        if (!other.on_field() || &other == &regiment || &other == melee_target_ || !other.seen_by.has(regiment.id.seat))
            continue;
        const Length margin = regiment.is_enemy_of(other) ? enemy_margin : for_friends;
        obstacles_.emplace_back(&other, is_solid_to(regiment, other), margin, circle.place, circle.radius + margin);
    }
}

inline Length LocalAvoidance::run_past(const Obstacle& obstacle, const Box& mover, Length length) const {
    const Point offset = obstacle.centre - mover.centre;
    if (abs_along(offset, mover.forward.left()) - mover.half_width >= obstacle.radius) return length;
    if (abs(along(offset, mover.forward) - length / 2) - length / 2 - mover.half_depth >= obstacle.radius)
        return length;
    if (!obstacle.counts) obstacle.counts = is_in_the_way(*obstacle.regiment);
    if (!*obstacle.counts) return length;
    return run_before_closing(mover, obstacle.regiment->formation, obstacle.margin, length);
}

bool LocalAvoidance::is_in_the_way(const Regiment& other) const {
    const Regiment& regiment = *regiment_;
    const bool solid = is_solid_to(regiment, other);
    if (!solid) {
        if (regiment.fleeing() || other.fleeing()) return false;
        const bool already_overlapping = !is_well_apart(regiment.formation, other.formation, 0_m) &&
                                         separation(regiment.formation, other.formation).gap < -1_m;
        if (already_overlapping) return false;
    }
    if (!solid && is_marching(other)) {
        if (!Meeting(regiment, other).is_head_on() && !overtakes(regiment, other)) return false;
    }
    if (melee_target_ != nullptr || ((solid || !is_marching(other)) && regiment.route.waypoints.size() > 1))
        return true;
    // A regiment that stands on the goal itself cannot be avoided.
    Box at_the_goal = regiment.formation;
    at_the_goal.centre = waypoint_;
    if (is_well_apart(at_the_goal, other.formation, enemy_margin * 2)) return true;
    at_the_goal.forward = direction_of(bearing(regiment.position(), waypoint_));
    return separation(at_the_goal, other.formation).gap >
           (regiment.is_enemy_of(other) ? enemy_margin : friend_margin_while_swerving);
}

Box LocalAvoidance::formation_at(Pose pose) const {
    return {pose.position, direction_of(pose.facing), regiment_->formation.half_width, regiment_->formation.half_depth};
}

Length LocalAvoidance::run_to_target(const Box& mover, Length length) const {
    if (melee_target_ == nullptr || is_well_apart(mover, melee_target_->formation, length)) return length;
    return distance_until_contact(mover, melee_target_->formation, 0_m, length);
}

LocalAvoidance::Run LocalAvoidance::run_from(Pose pose, Length length, bool solid_only) const {
    const Box mover = formation_at(pose);
    Run run{run_to_target(mover, length)};
    for (const Obstacle& obstacle : obstacles_) {
        if (solid_only && !obstacle.solid) continue;
        if (const Length touch = run_past(obstacle, mover, run.length); touch < run.length)
            run = {touch, obstacle.regiment};
    }
    return run;
}

bool LocalAvoidance::meets_an_obstacle(const Box& mover, Length length) const {
    for (std::size_t tried = 0; tried < obstacles_.size(); ++tried) {
        if (run_past(obstacles_[last_met_], mover, length) < length) return true;
        if (++last_met_ == obstacles_.size()) last_met_ = 0;
    }
    return false;
}

std::optional<LocalAvoidance::Obstruction> LocalAvoidance::obstruction_from(Point from) const {
    if (obstacles_.empty()) return std::nullopt;
    const Pose straight{from, bearing(from, waypoint_)};
    const Length length = std::min(look_ahead, distance(from, waypoint_));
    const Run run = run_from(straight, length, false);
    if (run.stopped_by == nullptr) return std::nullopt;
    if (is_solid_to(*regiment_, *run.stopped_by)) return Obstruction{run.length, run.stopped_by, run.stopped_by};
    return Obstruction{run.length, run.stopped_by, run_from(straight, length, true).stopped_by};
}

bool LocalAvoidance::grazes_target(Pose pose, Length length) const {
    if (melee_target_ == nullptr) return false;
    const Box mover = formation_at(pose);
    if (is_well_apart(mover, melee_target_->formation, length + enemy_margin * 2)) return false;
    const Length touch = run_before_closing(mover, melee_target_->formation, enemy_margin, length);
    if (touch == length) return false;
    const Point there = pose.position + direction_of(pose.facing) * touch;
    return angle_between(pose.facing, bearing(there, melee_target_->position())) > max_approach_angle;
}

bool LocalAvoidance::is_open(Pose straight, const Obstruction& obstruction, AngleDelta swerve) const {
    Length length = obstruction.distance + clearance_beyond;
    if (obstruction.solid == nullptr) {
        const Direction slant = direction_of(Angle{} + swerve);
        length = scaled(length, Direction::one, slant.x);
        if (abs((slant * length).y) > max_detour_for_friends) return false;
    }
    const Point from = straight.position;
    const Pose swerved{from, straight.facing + swerve};
    const Box mover = formation_at(swerved);
    const Length run = run_to_target(mover, length);
    if (meets_an_obstacle(mover, run) || grazes_target(swerved, length)) return false;
    const Point spot = from + mover.forward * run;
    return (regiment_->fleeing() || inside(spot, marching_limit)) && barriers_->can_march({from, spot}) &&
           barriers_->can_march({spot, waypoint_});
}

std::optional<AngleDelta> LocalAvoidance::rough_swerve(Pose straight, const Obstruction& obstruction, int side,
                                                       AngleDelta step) const {
    const AngleDelta widest = obstruction.solid != nullptr ? max_swerve : max_swerve_for_friends;
    for (AngleDelta open = step; open <= widest; open += step) {
        if (is_open(straight, obstruction, side * open)) return side * open;
    }
    return std::nullopt;
}

std::optional<AngleDelta> LocalAvoidance::least_swerve(Point from, const Obstruction& obstruction, int side) const {
    const Pose straight{from, bearing(from, waypoint_)};
    auto open = rough_swerve(straight, obstruction, side, fan_step);
    // Refine the angle by bisection. Otherwise the heading would jump by a whole step between updates.
    for (AngleDelta less = fan_step / 2; open && less > delta_degrees(1); less /= 2) {
        if (is_open(straight, obstruction, *open - side * less)) *open -= side * less;
    }
    return open;
}

std::optional<Length> LocalAvoidance::detour_length(int side, std::optional<Length> to_beat) const {
    constexpr Length stride = 4_m;
    Point here = regiment_->position();
    for (Length walked; walked <= max_detour_length; walked += stride) {
        if (to_beat && walked + distance(here, waypoint_) >= *to_beat) break;
        const auto obstruction = obstruction_from(here);
        if (!obstruction || obstruction->solid == nullptr) return walked + distance(here, waypoint_);
        const Pose straight{here, bearing(here, waypoint_)};
        const auto swerve = rough_swerve(straight, *obstruction, side, fan_step * 2);
        if (!swerve) return std::nullopt;
        const Angle heading = straight.facing + *swerve;
        const bool reaches_target = run_from({here, heading}, stride, true).length < stride;
        if (reaches_target) return walked + distance(here, waypoint_);
        here += direction_of(heading) * stride;
    }
    return std::nullopt;
}

}  // namespace sandtable::battle
