#include "sim/battle/rules/combat/targeting.hpp"

#include <algorithm>
#include <tuple>

#include "sim/battle/model/movement_params.hpp"

namespace sandtable::battle {
namespace {

constexpr Length slack_in_range = 3_m;
constexpr Ticks firing_position_interval = 2_s;

bool can_reach(const Battle& battle, const Regiment& regiment, const Regiment& target, Length range) {
    return is_in_reach(*battle.field, regiment.position(), target.position(), range);
}

/// The formation that the regiment's models fill. Its own has that size already, unless it is still being resized.
Box full_formation(const Regiment& regiment) {
    if (regiment.formation_health != regiment.health) return regiment.type->formation(regiment.pose, regiment.models());
    return {regiment.position(), direction_of(regiment.pose.facing), regiment.formation.half_width,
            regiment.formation.half_depth};
}

/// The nearest enemy that the archers can shoot, and a steady one if there is any.
const Regiment* nearest_bow_target(const Battle& battle, const Regiment& archers) {
    const Length range = battle.bow_range_of(archers);
    const auto rank = [&](const Regiment& enemy) {
        return std::tuple(!enemy.steady(), distance_squared(archers.position(), enemy.position()), &enemy);
    };
    const Regiment* best = nullptr;
    for (const BoundingCircle& circle : battle.circles_in_strip(archers.position(), range)) {
        const Regiment& enemy = battle.regiments[circle.index];
        if (within(archers.position(), circle.place, range) && archers.sees_enemy(enemy) &&
            (best == nullptr || rank(enemy) < rank(*best)) && can_reach(battle, archers, enemy, range))
            best = &enemy;
    }
    return best;
}

}  // namespace

std::vector<EnemyFormation> steady_enemies(const Battle& battle, const Regiment& regiment) {
    std::vector<EnemyFormation> enemies;
    enemies.reserve(battle.regiments.size());
    for (const Regiment& enemy : battle.regiments) {
        if (regiment.sees_enemy(enemy) && enemy.steady()) enemies.push_back({enemy.id, full_formation(enemy)});
    }
    return enemies;
}

std::optional<Point> last_known_position(const Battle& battle, const Regiment& seeker, const Regiment& target) {
    if (!seeker.is_enemy_of(target))
        return target.condition == FightingStatus::gone ? std::nullopt : std::optional(target.position());
    if (target.seen_by.has(seeker.id.seat)) return target.position();
    if (battle.army_of(target).broken) return std::nullopt;
    const auto& sighting = target.sightings[seeker.id.seat.index];
    if (!sighting) return battle.army_of(target).zone.area.centre;
    return sighting->destroyed ? std::nullopt : std::optional(sighting->pose.position);
}

Point ranged_goal(const Battle& battle, Regiment& regiment, Point target, Length reach) {
    CachedGoal& approach = regiment.progress.approach;
    if (battle.time >= approach.until) {
        // A place that still serves is kept, so that the regiment does not waver between two.
        if (!approach.place || !is_in_reach(*battle.field, *approach.place, target, reach))
            approach.place = firing_position(*battle.field, regiment.position(), target, reach, regiment.type->mounted);
        approach.until = battle.time + firing_position_interval;
    }
    return approach.place.value_or(target);
}

bool can_shoot(const Battle& battle, const Regiment& regiment, const Regiment& enemy) {
    return regiment.type->bows && can_reach(battle, regiment, enemy, battle.bow_range_of(regiment));
}

bool is_in_position(const Battle& battle, const Regiment& regiment, const Regiment& target, Length range,
                    Ticks ready_at) {
    if (battle.time >= ready_at) return can_reach(battle, regiment, target, range);
    if (regiment.intent.ranged_target) return within(regiment.position(), target.position(), range);
    const bool marching = regiment.intent.goal && regiment.velocity != Point{};
    return can_reach(battle, regiment, target, marching ? std::max(range - slack_in_range, range / 2) : range);
}

Intent aim_intent(const Battle& battle, const Regiment& regiment, const Regiment& target) {
    const Angle towards = &target == &regiment ? regiment.pose.facing : bearing(regiment.position(), target.position());
    return {.face = towards, .ranged_target = battle.index_of(target.id)};
}

Intent stand_intent(const Battle& battle, const Regiment& regiment, std::optional<Angle> facing) {
    if (!regiment.type->bows) return {.face = facing, .stands_guard = regiment.order.has_value()};
    const Regiment* ranged_target = nearest_bow_target(battle, regiment);
    Intent intent = ranged_target == nullptr ? Intent{} : aim_intent(battle, regiment, *ranged_target);
    if (facing) intent.face = facing;
    intent.stands_guard = regiment.order.has_value();
    return intent;
}

Intent attack_intent(const Battle& battle, Regiment& regiment, const Regiment& enemy) {
    regiment.at_destination = false;
    regiment.progress.closed_fords.clear();
    if (!regiment.type->bows) return {.goal = enemy.position(), .melee_target = battle.index_of(enemy.id)};
    const Length range = battle.bow_range_of(regiment);
    if (!is_in_position(battle, regiment, enemy, range, regiment.reloaded_at))
        return {.goal = ranged_goal(battle, regiment, enemy.position(), regiment.type->bow.range)};
    return aim_intent(battle, regiment, enemy);
}

}  // namespace sandtable::battle
