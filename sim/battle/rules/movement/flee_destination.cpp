#include "sim/battle/rules/movement/flee_destination.hpp"

#include <algorithm>

namespace sandtable::battle {
namespace {

constexpr AngleDelta exit_angle_step = delta_degrees(15);

/// Only visible enemies count. If a hidden enemy changed a regiment's direction, that would reveal the enemy.
bool is_threat(const Battle& battle, const Regiment& regiment, const Regiment& other) {
    return regiment.sees_enemy(other) &&
           within(regiment.position(), other.position(), battle.rules->morale.safe_distance);
}

Point exit_point(Point from, Direction way) {
    const Point stride = way * 2_m;
    while (inside(from, field_half_size + 2_m)) from += stride;
    return from;
}

bool leads_to_a_threat(const Battle& battle, const Regiment& regiment, Point next) {
    const Point here = regiment.position();
    return std::ranges::any_of(battle.regiments, [&](const Regiment& other) {
        return is_threat(battle, regiment, other) &&
               angle_between(bearing(here, next), bearing(here, other.position())) < headed_off_angle;
    });
}

bool ford_lies_past_a_threat(const Battle& battle, const Regiment& regiment, Point flee_destination) {
    if (!battle.field->rivers().crosses_deep_water({regiment.position(), flee_destination})) return false;
    const auto route = battle.field->route_near(regiment.position(), flee_destination, regiment.type->mounted);
    return route && leads_to_a_threat(battle, regiment, route->waypoints.front());
}

/// The exit from the field on this side of the river whose direction is nearest to `wanted` and has no enemy in the
/// way.
std::optional<Point> exit_on_this_bank(const Battle& battle, const Regiment& regiment, Angle wanted) {
    const Point here = regiment.position();
    for (AngleDelta swerve = exit_angle_step; swerve < delta_degrees(180); swerve += exit_angle_step) {
        for (const AngleDelta turn : {-swerve, swerve}) {
            const Point flee_destination = exit_point(here, direction_of(wanted + turn));
            if (!battle.field->rivers().crosses_deep_water({here, flee_destination}) &&
                !leads_to_a_threat(battle, regiment, flee_destination))
                return flee_destination;
        }
    }
    return std::nullopt;
}

}  // namespace

Point choose_flee_destination(const Battle& battle, const Regiment& regiment) {
    const Point here = regiment.position();
    Point way = -battle.army_of(regiment).zone.area.forward * 7_m;
    for (const Regiment& other : battle.regiments) {
        if (is_threat(battle, regiment, other)) way += direction_to(other.position(), here) * 10_m;
    }
    const Point straight_on = exit_point(here, direction_to({}, way));
    if (!ford_lies_past_a_threat(battle, regiment, straight_on)) return straight_on;
    return exit_on_this_bank(battle, regiment, bearing(here, straight_on)).value_or(straight_on);
}

}  // namespace sandtable::battle
