#include "sim/battle/rules/movement/flee_destination.hpp"

#include <algorithm>
#include <limits>
#include <vector>

namespace sandtable::battle {
namespace {

constexpr AngleDelta flight_fan_step = delta_degrees(15);
/// A fleeing regiment aims to pass an enemy this much further off than the distance at which it can rally.
constexpr Length spare_berth = 4_m;
/// It runs at least this far off the bearing of an enemy that is nearer than that, and so draws away as it goes round.
constexpr AngleDelta drawing_away_angle = delta_degrees(115);
/// Longer than the quickest regiment runs between two reviews.
constexpr Length flight_leg = 20_m;
constexpr Length dry_flight_leg = 10_m;
/// Costs, in degrees off the way home: of each degree too near an enemy, and of a way into a barrier or off the field.
constexpr int too_near_weight = 4;
constexpr AngleDelta dead_end_cost = delta_degrees(200);

/// The directions that lead too near one enemy.
struct ThreatArc {
    Angle towards;
    AngleDelta half_width = 0;
};

std::vector<ThreatArc> threat_arcs(const Battle& battle, const Regiment& regiment) {
    const Point here = regiment.position();
    const Length berth = battle.rules->morale.safe_distance + spare_berth;
    std::vector<ThreatArc> arcs;
    for (const Regiment& other : battle.regiments) {
        if (!within(here, other.position(), berth + flight_leg) || !is_threat_to(battle, regiment, other)) continue;
        const std::int64_t tangent_squared = distance_squared(here, other.position()) - squared(berth);
        arcs.push_back({bearing(here, other.position()),
                        tangent_squared <= 0 ? drawing_away_angle
                                             : angle_of(sqrt_length(tangent_squared).count, berth.count) - Angle{}});
    }
    return arcs;
}

AngleDelta too_near_by(const std::vector<ThreatArc>& arcs, Angle way) {
    AngleDelta worst = 0;
    for (const ThreatArc& arc : arcs) worst = std::max(worst, arc.half_width - angle_between(way, arc.towards));
    return worst;
}

Point exit_point(Point from, Direction way) {
    const Point stride = way * 2_m;
    while (inside(from, field_half_size + 2_m)) from += stride;
    return from;
}

/// `exit`, or if rocks close it, the nearest point round the edge of the field that they leave open.
Point exit_clear_of_rocks(const Battlefield& field, Point here, Point exit) {
    if (field.rocks().empty()) return exit;
    const auto is_open = [&](Point way_out) {
        const Point last_corner = clamped(way_out, marching_limit);
        return field.rocks().can_march({last_corner, clamped(way_out, field_half_size + 1_m)}) &&
               field.may_reach(here, last_corner);
    };
    if (is_open(exit)) return exit;
    constexpr AngleDelta step = delta_degrees(2);
    for (AngleDelta swing = step; swing <= delta_degrees(180); swing += step) {
        for (const AngleDelta turn : {-swing, swing}) {
            const Point other = exit_point({}, direction_of(bearing({}, exit) + turn));
            if (is_open(other)) return other;
        }
    }
    return exit;
}

/// The direction in which the route to `exit` starts, which may be towards a ford.
Angle first_leg_to(const Battle& battle, const Regiment& regiment, Point exit) {
    const Point here = regiment.position();
    if (!battle.field->barriers().lie_across({here, exit})) return bearing(here, exit);
    if (regiment.route.goal == exit && !regiment.route.waypoints.empty())
        return bearing(here, regiment.route.waypoints.front());
    const auto route = battle.field->route_near(here, exit, regiment.type->mounted);
    return bearing(here, route ? route->waypoints.front() : exit);
}

bool is_dead_end(const Battle& battle, const Regiment& regiment, Direction way) {
    const Point here = regiment.position();
    const Point ahead = here + way * dry_flight_leg;
    return (!inside(ahead, marching_limit) && along(ahead, battle.army_of(regiment).zone.area.forward) > -flight_leg) ||
           battle.field->barriers().are_entered_by({here, ahead}, 10_cm);
}

/// The direction nearest to `homeward` that keeps away from the threats.
Angle way_round_threats(const Battle& battle, const Regiment& regiment, const std::vector<ThreatArc>& arcs,
                        Angle homeward) {
    const bool is_running = regiment.fleeing() && !regiment.route.waypoints.empty();
    Angle best = homeward;
    AngleDelta least = std::numeric_limits<AngleDelta>::max();
    for (AngleDelta swerve = 0; swerve <= delta_degrees(180); swerve += flight_fan_step) {
        for (const Angle way : {homeward + -swerve, homeward + swerve}) {
            // Turning has a cost too, so that the regiment keeps to one side of an enemy.
            const AngleDelta turn = is_running ? angle_between(regiment.pose.facing, way) / 2 : 0;
            AngleDelta cost = swerve + turn + too_near_by(arcs, way) * too_near_weight;
            if (cost < least && is_dead_end(battle, regiment, direction_of(way))) cost += dead_end_cost;
            if (cost >= least) continue;
            least = cost;
            best = way;
        }
    }
    return best;
}

/// As far along `way` as the regiment can run without meeting a barrier, up to one leg.
Point end_of_leg(const Battle& battle, Point here, Direction way) {
    Length leg = flight_leg;
    while (leg > 4_m && battle.field->barriers().are_entered_by({here, here + way * leg}, 10_cm)) leg -= 2_m;
    return here + way * leg;
}

}  // namespace

bool is_threat_to(const Battle& battle, const Regiment& regiment, const Regiment& other) {
    if (!regiment.sees_enemy(other) || !other.steady()) return false;
    const Segment line{other.position(), regiment.position()};
    if (!battle.field->barriers().lie_across(line)) return true;
    const Length short_march = battle.rules->morale.safe_distance * 2;
    return battle.field->graph(false).cheapest_detour(line.from, line.to, short_march).has_value();
}

Point choose_flee_destination(const Battle& battle, const Regiment& regiment) {
    const Point here = regiment.position();
    const Box& zone = battle.army_of(regiment).zone.area;
    // A regiment that is on its way home keeps its exit, and so its route.
    const Point so_far = regiment.route.goal;
    const bool has_an_exit = !regiment.route.waypoints.empty() && !inside(so_far, field_half_size) &&
                             along(so_far - zone.centre, zone.forward) < 0_m;
    const Length aside = std::clamp(along(here, zone.forward.left()), -zone.half_width, zone.half_width);
    const Point behind_the_zone = exit_point(zone.centre + zone.forward.left() * aside, -zone.forward);
    const Point exit = exit_clear_of_rocks(*battle.field, here, has_an_exit ? so_far : behind_the_zone);

    const std::vector<ThreatArc> arcs = threat_arcs(battle, regiment);
    if (arcs.empty()) return exit;
    const Angle homeward = first_leg_to(battle, regiment, exit);
    if (too_near_by(arcs, homeward) == 0) return exit;
    return end_of_leg(battle, here, direction_of(way_round_threats(battle, regiment, arcs, homeward)));
}

}  // namespace sandtable::battle
