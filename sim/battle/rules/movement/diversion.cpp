#include "sim/battle/rules/movement/diversion.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "sim/battle/rules/event_reporting.hpp"
#include "sim/battle/rules/movement/gap_search.hpp"
#include "sim/battle/rules/movement/route_following.hpp"
#include "sim/battle/rules/movement/traffic.hpp"

namespace sandtable::battle {
namespace {

constexpr Ticks diversion_review_interval = 1_s;
constexpr Ticks diversion_search_interval = 4_s;
/// Another enemy is taken on only if it is this near, and the way to it costs no more than this.
constexpr Length other_enemy_range = 22_m;
constexpr Length longest_way_to_other_enemy = 50_m;
constexpr std::size_t other_enemies_tried = 3;
/// A fight this near the middle of a ford can close it.
constexpr Length ford_mouth_range = 20_m;
/// The way round ends this far behind the target, or up the bank.
constexpr Length room_to_run_in = 10_m;
/// Beyond this many seconds of marching, waiting is the better bet.
constexpr int longest_way_round_seconds = 150;
/// Time for infantry to turn about.
constexpr int seconds_to_meet_a_charge = 5;
constexpr AngleDelta going_round_swerve = delta_degrees(30);

/// The facing that the regiment has while it goes round something. Empty if it is going straight for its target.
std::optional<Angle> facing_on_the_way_round(const Regiment& regiment) {
    const RouteState& route = regiment.route;
    if (route.waypoints.empty()) return std::nullopt;
    if (route.in_gap_path()) return route.gap_path.facing;
    if (std::abs(route.steering.swerve) >= going_round_swerve) return route.steering.heading;
    if (regiment.progress.diversion.way_round) return bearing(regiment.position(), route.waypoints.front());
    return std::nullopt;
}

/// Judged only by what the regiment's army sees of the enemy.
bool bears_down_on(const Battle& battle, const Regiment& enemy, const Regiment& regiment) {
    if (!regiment.sees_enemy(enemy) || !enemy.steady() || enemy.opponent) return false;
    const Length reach = enemy.type->speed * battle.rules->charge.speed * seconds_to_meet_a_charge +
                         enemy.formation.half_depth + regiment.formation.half_width;
    if (!within(enemy.position(), regiment.position(), reach)) return false;
    const Direction way = direction_to(enemy.position(), regiment.position());
    return along(enemy.velocity, way) * ticks_per_second > enemy.type->speed / 3 &&
           cos_between(enemy.formation.forward, way) > Direction::one * 9 / 10 &&
           !battle.field->barriers().lie_across({enemy.position(), regiment.position()});
}

/// The way to face the nearest enemy that would otherwise catch the regiment in the flank or rear.
std::optional<Angle> facing_to_meet_a_charge(const Battle& battle, const Regiment& regiment) {
    const bool is_standing_to = regiment.progress.diversion.face.has_value();
    const auto facing = facing_on_the_way_round(regiment);
    if (regiment.opponent || (!facing && !is_standing_to)) return std::nullopt;
    const Point here = regiment.position();
    const Regiment* nearest = nullptr;
    for (const Regiment& enemy : battle.active()) {
        if (!bears_down_on(battle, enemy, regiment)) continue;
        if (facing && arc_at(*facing, bearing(here, enemy.position())) == Arc::front) continue;
        if (nearest == nullptr ||
            distance_squared(here, enemy.position()) < distance_squared(here, nearest->position()))
            nearest = &enemy;
    }
    return nearest == nullptr ? std::nullopt : std::optional(bearing(here, nearest->position()));
}

std::optional<RegimentIndex> reachable_enemy(const Battle& battle, const Regiment& regiment) {
    const Point here = regiment.position();
    std::vector<const Regiment*> enemies;
    for (const Regiment& enemy : battle.active()) {
        if (regiment.sees_enemy(enemy) && enemy.steady() && &enemy != battle.melee_target_of(regiment) &&
            within(here, enemy.position(), other_enemy_range))
            enemies.push_back(&enemy);
    }
    std::ranges::sort(enemies, {}, [&](const Regiment* enemy) {
        return std::pair(distance_squared(here, enemy->position()), enemy);
    });
    enemies.resize(std::min(enemies.size(), other_enemies_tried));
    for (const Regiment* enemy : enemies) {
        if (!cheapest_gap_path(battle, regiment, {enemy, facings_beside(regiment, *enemy), longest_way_to_other_enemy})
                 .corners.empty())
            return battle.index_of(enemy->id);
    }
    return std::nullopt;
}

void report_diversion(Battle& battle, Regiment& regiment, const Regiment& enemy, EventCause cause, FordIndex ford = 0) {
    Event event = make_event(EventKind::rerouted, regiment, &enemy);
    event.cause = cause;
    event.ford = ford;
    emit_to_own_army(battle, std::move(event));
    // The army need not be told as well that the regiment is late.
    regiment.progress.expected_arrival = {};
}

bool is_fought_over(const Battle& battle, const Regiment& regiment, const FordGeometry& ford) {
    return std::ranges::any_of(battle.active(), [&](const Regiment& other) {
        return !regiment.is_enemy_of(other) && other.opponent &&
               within(other.position(), ford.centre, ford_mouth_range);
    });
}

/// Sets the regiment on a route to the far side of the ford that it stands at, by another ford or round the end of
/// the river, if there is a short enough one.
void start_way_round(Battle& battle, Regiment& regiment, const Regiment& target) {
    const std::vector<FordGeometry>& fords = battle.field->rivers().fords();
    const Point here = regiment.position();
    const auto ford = std::ranges::min_element(
        fords, {}, [&](const FordGeometry& which) { return distance_squared(here, which.centre); });
    if (ford == fords.end() || !within(here, ford->centre, ford_mouth_range + room_to_run_in) ||
        !is_fought_over(battle, regiment, *ford))
        return;
    const Direction over = along(target.position() - here, ford->across) > 0_m ? ford->across : -ford->across;
    const Length bank = ford->river_width / 2;
    const Length to_the_target = std::min(along(target.position() - ford->centre, over), ford_mouth_range);
    const Point far_side = ford->centre + over * (std::max(to_the_target, bank) + room_to_run_in);
    // A regiment that is past the middle of the ford must wade back first.
    const bool wades_back = along(here - ford->centre, over) > 0_m;
    const Point start = wades_back ? ford->centre - over * (bank + route_clearance) : here;
    std::vector<FordIndex> closed{static_cast<FordIndex>(ford - fords.begin())};
    auto route = battle.field->route_near(start, far_side, regiment.type->mounted, closed);
    if (!route || route->waypoints.size() == 1 || route->travel_cost > regiment.type->speed * longest_way_round_seconds)
        return;
    if (wades_back) route->waypoints.insert(route->waypoints.begin(), start);

    report_diversion(battle, regiment, target, EventCause::fighting_friend, closed.front());
    regiment.progress.diversion.way_round = {closed.front(), far_side};
    regiment.progress.closed_fords = std::move(closed);
    regiment.route.waypoints.clear();
    set_route(battle, regiment, far_side, route->waypoints);
}

/// Whether the regiment has come round, or the ford has cleared.
bool is_way_round_over(const Battle& battle, const Regiment& regiment, const WayRound& way) {
    const RouteState& route = regiment.route;
    return route.waypoints.empty() ||
           (route.waypoints.size() == 1 && within(regiment.position(), way.far_side, ford_mouth_range)) ||
           !is_fought_over(battle, regiment, battle.field->rivers().fords()[way.ford]);
}

void review_diversion(Battle& battle, Regiment& regiment, const Regiment& target) {
    Diversion& diversion = regiment.progress.diversion;
    diversion.next_review = battle.time + diversion_review_interval;
    diversion.face = facing_to_meet_a_charge(battle, regiment);
    if (diversion.way_round &&
        (regiment.opponent || diversion.face || is_way_round_over(battle, regiment, *diversion.way_round))) {
        diversion.way_round.reset();
        regiment.progress.closed_fords.clear();
    }
    if (diversion.face || !std::exchange(regiment.route.is_shut_out, false) || regiment.route.waypoints.empty() ||
        battle.time < diversion.next_search)
        return;
    diversion.next_search = battle.time + diversion_search_interval;
    diversion.enemy = reachable_enemy(battle, regiment);
    if (diversion.enemy) {
        if (diversion.enemy != battle.index_of(target.id))
            report_diversion(battle, regiment, battle.regiments[*diversion.enemy], EventCause::enemy);
        diversion.way_round.reset();
        regiment.progress.closed_fords.clear();
        regiment.route.next_review = battle.time;
        regiment.route.stuck_for = 0_s;
    } else if (!diversion.way_round) {
        start_way_round(battle, regiment, target);
    }
    if (diversion.enemy == battle.index_of(target.id)) diversion.enemy.reset();
}

}  // namespace

std::optional<Intent> diverted_intent(Battle& battle, Regiment& regiment, const Regiment& target) {
    Diversion& diversion = regiment.progress.diversion;
    if (battle.time >= diversion.next_review) review_diversion(battle, regiment, target);
    if (diversion.face) return Intent{.face = diversion.face};
    if (diversion.way_round) return Intent{.goal = diversion.way_round->far_side};
    if (!diversion.enemy) return std::nullopt;
    const Regiment& enemy = battle.regiments[*diversion.enemy];
    if (regiment.sees_enemy(enemy) && enemy.steady() &&
        within(regiment.position(), enemy.position(), other_enemy_range + room_to_run_in))
        return Intent{.goal = enemy.position(), .melee_target = diversion.enemy};
    diversion.enemy.reset();
    return std::nullopt;
}

}  // namespace sandtable::battle
