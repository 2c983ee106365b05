#include "sim/battle/rules/lookout.hpp"

#include <algorithm>

#include "sim/battle/rules/traffic.hpp"
#include "sim/core/sweep.hpp"

namespace sandtable::battle {
namespace {

constexpr Length look_ahead = 14_m;
constexpr Length look_around = 30_m;
/// The gap at which enemies come to blows, and room for a corner to swing out in a wheel.
constexpr Length berth_for_enemies = 150_cm;
/// A regiment turns aside only for a friend that it would more than brush, and turns back only once well clear.
/// With one margin for both it would dither.
constexpr Length brushing_past = -60_cm;
constexpr Length well_clear = 30_cm;
/// A way round must lead this far beyond the first obstacle.
constexpr Length way_beyond = 5_m;
constexpr Turn fan_step = turn_of(12);
constexpr Turn widest_swerve = turn_of(120);
constexpr Length longest_detour = 45_m;
/// Rather than go further out of its way than this, a regiment files through friends who are not fighting.
constexpr Turn widest_swerve_for_friends = turn_of(60);
constexpr Length widest_detour_for_friends = 18_m;
/// A way round may end at its quarry only if that lies so nearly ahead: it is no attack to brush it with a flank.
constexpr Turn square_on = turn_of(40);

/// As `run_before_touching`, but one that is too near already is free to go any way that takes it no nearer.
std::optional<Length> run_before_closing(const Box& mover, const Box& obstacle, Length margin) {
    const auto touch = run_before_touching(mover, obstacle, margin);
    if (touch != 0_m) return touch;
    const auto held_within = [&](Direction axis, Length half_size) {
        return axis * std::clamp(along(mover.centre - obstacle.centre, axis), -half_size, half_size);
    };
    const Point nearest = obstacle.centre + held_within(obstacle.forward, obstacle.half_depth) +
                          held_within(obstacle.forward.left(), obstacle.half_width);
    return along(nearest - mover.centre, mover.forward) > 0_m ? touch : std::nullopt;
}

}  // namespace

Lookout::Lookout(const Battle& battle, const Regiment& regiment)
    : waters_(&battle.field->waters()),
      regiment_(&regiment),
      quarry_(regiment.intent.quarry ? &battle.regiments[*regiment.intent.quarry] : nullptr),
      waypoint_(regiment.course.waypoints.front()) {
    const Length for_friends = regiment.course.steering.is_hindered() ? well_clear : brushing_past;
    for (const Regiment& other : battle.regiments) {
        if (!within(regiment.position(), other.position(), look_around) || !is_in_the_way(other)) continue;
        const Length margin = regiment.is_enemy_of(other) ? berth_for_enemies : for_friends;
        obstacles_.push_back({&other, is_solid_to(regiment, other), margin});
    }
}

bool Lookout::is_in_the_way(const Regiment& other) const {
    const Regiment& regiment = *regiment_;
    if (&other == &regiment || &other == quarry_ || !other.on_field()) return false;
    if (!other.seen_by.has(regiment.id.seat)) return false;
    const bool solid = is_solid_to(regiment, other);
    if (!solid) {
        const bool already_mingled = separation(regiment.formation, other.formation).gap < -1_m;
        if (already_mingled || regiment.fleeing() || other.fleeing()) return false;
    }
    if (!solid && is_marching(other)) {
        const bool oncoming = alignment(line_of_march(regiment), line_of_march(other)) < -Direction::one / 2;
        if (!oncoming && other.type->speed > regiment.type->speed * 70_percent) return false;
    }
    if (quarry_ != nullptr || (solid && regiment.course.waypoints.size() > 1)) return true;
    // There is no going round whoever stands on the goal itself.
    const Box at_the_goal = formation_at({waypoint_, bearing(regiment.position(), waypoint_)});
    return separation(at_the_goal, other.formation).gap >
           (regiment.is_enemy_of(other) ? berth_for_enemies : well_clear);
}

Box Lookout::formation_at(Pose pose) const {
    return {pose.position, direction_of(pose.facing), regiment_->formation.half_width, regiment_->formation.half_depth};
}

Lookout::Run Lookout::run_from(Pose pose, Length length, bool solid_only) const {
    const Box mover = formation_at(pose);
    Run run{length};
    if (quarry_ != nullptr) {
        run.length = std::min(length, run_before_touching(mover, quarry_->formation, 0_m).value_or(length));
    }
    for (const Obstacle& obstacle : obstacles_) {
        if (solid_only && !obstacle.solid) continue;
        const auto touch = run_before_closing(mover, obstacle.regiment->formation, obstacle.margin);
        if (touch && *touch < run.length) run = {*touch, obstacle.regiment};
    }
    return run;
}

std::optional<Lookout::Hindrance> Lookout::hindrance_from(Point from) const {
    const Pose straight{from, bearing(from, waypoint_)};
    const Length length = std::min(look_ahead, distance(from, waypoint_));
    const Run run = run_from(straight, length, false);
    if (run.stopped_by == nullptr) return std::nullopt;
    return Hindrance{run.length, run_from(straight, length, true).stopped_by};
}

bool Lookout::brushes_its_quarry(Pose pose, Length length) const {
    if (quarry_ == nullptr) return false;
    const auto touch = run_before_closing(formation_at(pose), quarry_->formation, berth_for_enemies);
    if (!touch || *touch >= length) return false;
    const Point there = pose.position + direction_of(pose.facing) * *touch;
    return angle_between(pose.facing, bearing(there, quarry_->position())) > square_on;
}

bool Lookout::is_open(Point from, const Hindrance& hindrance, Turn swerve) const {
    Length length = hindrance.distance + way_beyond;
    if (hindrance.solid == nullptr) {
        const Direction slant = direction_of(Angle{} + swerve);
        length = scaled(length, Direction::one, slant.x);
        if (abs((slant * length).y) > widest_detour_for_friends) return false;
    }
    const Angle heading = bearing(from, waypoint_) + swerve;
    const Run run = run_from({from, heading}, length, false);
    if (run.stopped_by != nullptr || brushes_its_quarry({from, heading}, length)) return false;
    const Point spot = from + direction_of(heading) * run.length;
    return (regiment_->fleeing() || inside(spot, marching_limit)) && waters_->can_march({from, spot}) &&
           waters_->can_march({spot, waypoint_});
}

std::optional<Turn> Lookout::least_swerve(Point from, const Hindrance& hindrance, int side) const {
    const Turn widest = hindrance.solid != nullptr ? widest_swerve : widest_swerve_for_friends;
    for (Turn open = fan_step; open <= widest; open += fan_step) {
        if (!is_open(from, hindrance, side * open)) continue;
        // Narrowed down, or the heading would jump by a whole step from one look to the next.
        for (Turn less = fan_step / 2; less > turn_of(1); less /= 2) {
            if (is_open(from, hindrance, side * (open - less))) open -= less;
        }
        return side * open;
    }
    return std::nullopt;
}

std::optional<Length> Lookout::detour_length(int side) const {
    constexpr Length stride = 3_m;
    Point here = regiment_->position();
    for (Length walked; walked <= longest_detour; walked += stride) {
        const auto hindrance = hindrance_from(here);
        if (!hindrance || hindrance->solid == nullptr) return walked + distance(here, waypoint_);
        const auto swerve = least_swerve(here, *hindrance, side);
        if (!swerve) return std::nullopt;
        const Angle heading = bearing(here, waypoint_) + *swerve;
        const bool meets_its_quarry = run_from({here, heading}, stride, true).length < stride;
        if (meets_its_quarry) return walked + distance(here, waypoint_);
        here += direction_of(heading) * stride;
    }
    return std::nullopt;
}

}  // namespace sandtable::battle
