#include "sim/battle/rules/orders/keep_distance.hpp"

#include <algorithm>
#include <utility>

#include "sim/battle/model/approach.hpp"
#include "sim/battle/rules/event_reporting.hpp"
#include "sim/battle/rules/orders/order_queue.hpp"
#include "sim/core/box_sweep.hpp"

namespace sandtable::battle {
namespace {

constexpr Ticks evasion_interval = 1_s;
/// The regiment goes on this long after the last sign of a threat, since a pursuer halts to turn.
constexpr Ticks evasion_carries_on = 3_s;
/// The regiment sets off this long before an enemy could charge, because it must first turn about.
constexpr int seconds_of_warning = 6;
/// Once it is moving, it opens this much more distance, so that it has time to turn and shoot.
constexpr Length evasion_slack = 5_m;
constexpr Length evasion_stride = 12_m;
/// The regiment starts to turn along the edge of the field this far from it.
constexpr Length edge_room = 12_m;
constexpr int evasion_directions = 16;
/// An enemy is coming at the regiment if this share of its speed is towards it, which is within about 35 degrees.
constexpr Ratio straight_at_it = 82_percent;

/// A melee regiment does not back away from the enemy that it has been told to fight.
bool is_its_own_target(const Regiment& regiment, const Regiment& enemy) {
    if (regiment.type->bows || !regiment.order) return false;
    return regiment.has_order(OrderKind::attack) && regiment.order->target() == enemy.id;
}

/// Whether a friend that fights by hand stands in the enemy's straight way to the regiment.
bool is_screened_from(const Battle& battle, const Regiment& regiment, const Regiment& enemy) {
    Box mover = enemy.formation;
    mover.forward = direction_to(enemy.position(), regiment.position());
    const Length way = distance(enemy.position(), regiment.position());
    return std::ranges::any_of(battle.active(), [&](const Regiment& other) {
        return !other.is_enemy_of(regiment) && &other != &regiment && other.will_fight() && !other.type->bows &&
               other.type->spells.empty() && within(other.position(), enemy.position(), way) &&
               along(other.position() - enemy.position(), mover.forward) > 0_m &&
               distance_until_contact(mover, other.formation, 0_m, way) < way;
    });
}

bool is_closing_in(const Battle& battle, const Regiment& regiment, const Regiment& enemy) {
    if (!regiment.sees_enemy(enemy) || !enemy.steady() || enemy.opponent || is_its_own_target(regiment, enemy))
        return false;
    const Length range = battle.rules->charge.distance + regiment.formation.half_depth + enemy.formation.half_depth +
                         enemy.type->speed * seconds_of_warning +
                         (regiment.progress.evasion.place ? evasion_slack : 0_m);
    if (!within(regiment.position(), enemy.position(), range)) return false;
    const Length gain = along(enemy.velocity, direction_to(enemy.position(), regiment.position()));
    return gain > distance({}, enemy.velocity) * straight_at_it &&
           is_within_march(*battle.field, enemy.position(), regiment.position(), range) &&
           !is_screened_from(battle, regiment, enemy);
}

std::optional<Point> best_refuge(const Battle& battle, const Regiment& regiment, const std::vector<Point>& threats) {
    const Point here = regiment.position();
    const auto clearance_at = [&](Point place) {
        Length least = RouteGraph::impassable;
        for (const Point threat : threats) least = std::min(least, distance(place, threat));
        return least;
    };
    const Angle away = bearing(threats.front(), here);
    const Direction homeward = -battle.army_of(regiment).zone.area.forward;
    std::optional<Point> best;
    Length best_score;
    for (int step = 0; step < evasion_directions; ++step) {
        const Point stride = direction_of(away + step * (65536 / evasion_directions)) * evasion_stride;
        const Point place = here + stride;
        if (!inside(place, marching_limit) || clearance_at(place) <= clearance_at(here) ||
            battle.field->is_impassable(place) || !battle.field->barriers().can_march({here, place}))
            continue;
        const Length into_edge = std::max(std::max(abs(place.x), abs(place.y)) - (marching_limit - edge_room), 0_m);
        // Its present heading counts a little, so that it does not waver, and so does the way home.
        const Length score = clearance_at(place) - into_edge / 2 + along(stride, regiment.formation.forward) / 8 +
                             along(stride, homeward) / 8;
        if (best && score <= best_score) continue;
        best = place;
        best_score = score;
    }
    return best;
}

}  // namespace

std::optional<Point> evasion_goal(Battle& battle, Regiment& regiment) {
    const Order* order = governing_order(regiment);
    if (order == nullptr || !order->keep_distance) return std::nullopt;
    OrderProgress& progress = regiment.progress;
    // A regiment that has been caught stands and fights.
    if (regiment.opponent) progress.evasion.place.reset();
    if (regiment.opponent || battle.time < progress.evasion.until) return progress.evasion.place;

    progress.evasion.until = battle.time + evasion_interval;
    std::vector<Point> threats;
    const Regiment* pursuer = nullptr;
    for (const BoundingCircle& circle : battle.sorted_by_x) {
        if (!is_closing_in(battle, regiment, battle.regiments[circle.index])) continue;
        threats.push_back(circle.place);
        pursuer = &battle.regiments[circle.index];
    }
    if (pursuer != nullptr) {
        progress.threatened_at = battle.time;
        progress.evasion.place = best_refuge(battle, regiment, threats);
        if (progress.evasion.place && !std::exchange(progress.has_evaded, true))
            emit_to_own_army(battle, make_event(EventKind::evasion, regiment, pursuer));
        // The delay is not the target's doing.
        progress.expected_arrival.place.reset();
    } else if (battle.time - progress.threatened_at >= evasion_carries_on) {
        progress.evasion.place.reset();
    }
    if (progress.evasion.place) regiment.at_destination = false;
    return progress.evasion.place;
}

}  // namespace sandtable::battle
