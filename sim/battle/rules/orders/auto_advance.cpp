#include "sim/battle/rules/orders/auto_advance.hpp"

#include <algorithm>

#include "sim/battle/model/movement_params.hpp"
#include "sim/battle/rules/combat/targeting.hpp"
#include "sim/battle/rules/event_reporting.hpp"
#include "sim/battle/rules/movement/route_following.hpp"

namespace sandtable::battle {
namespace {

/// A regiment this near the middle of the field has reached it.
constexpr Length centre_radius = 5_m;
constexpr Ticks retarget_interval = 2_s;
/// Keeps the tick short when a large army advances.
constexpr int max_searches_over_water = 3;

bool has_been_silent_for(const Battle& battle, const Regiment& regiment, Ticks time) {
    const Army& army = battle.army_of(regiment);
    // A reinforcement's time starts when it arrives, since it could take no order before.
    return army.auto_advances && battle.time - army.last_order_at >= time && regiment.is_idle() &&
           battle.time - regiment.arrives_at.value_or(0_s) >= time;
}

/// A caster with no order to fight halts at the range of its spells, as archers do at bow range. 0 for any other type.
Length halting_range(const Battle& battle, const Regiment& regiment) {
    if (regiment.type->bows) return battle.bow_range_of(regiment);
    Length range;
    for (const SpellIndex spell : regiment.type->spells) range = std::max(range, battle.rules->spells[spell].range);
    return range;
}

const Regiment* nearest_in_sight(const Battle& battle, const Regiment& regiment) {
    return nearest_enemy(battle, regiment, [](const Regiment&) { return true; });
}

/// The enemy in sight that is the shortest march away, which need not be the nearest if that one is over a river.
const Regiment* nearest_by_march(const Battle& battle, const Regiment& regiment) {
    const Regiment* nearest = battle.melee_target_of(regiment);
    if (nearest != nullptr && regiment.sees_enemy(*nearest) && !battle.is_review_due(regiment, retarget_interval))
        return nearest;
    nearest = nearest_in_sight(battle, regiment);
    const Point here = regiment.position();
    if (nearest == nullptr || !battle.field->barriers().lie_across({here, nearest->position()})) return nearest;
    std::vector<std::pair<Length, const Regiment*>> enemies;
    for (const Regiment& enemy : battle.active()) {
        if (regiment.sees_enemy(enemy)) enemies.emplace_back(distance(here, enemy.position()), &enemy);
    }
    std::ranges::sort(enemies);
    Length least = RouteGraph::impassable;
    int searches_left = max_searches_over_water;
    for (const auto& [straight, enemy] : enemies) {
        if (straight >= least) break;
        const Point there = enemy->position();
        if (battle.field->barriers().lie_across({here, there}) &&
            (!battle.field->may_reach(here, there) || --searches_left < 0))
            continue;
        const auto route = battle.field->route_near(here, there, regiment.type->mounted);
        if (!route || route->travel_cost >= least) continue;
        least = route->travel_cost;
        nearest = enemy;
    }
    return nearest;
}

bool is_at_the_centre(const Regiment& regiment) {
    return regiment.at_destination || within(regiment.position(), {}, centre_radius);
}

}  // namespace

bool is_auto_advancing(const Battle& battle, const Regiment& regiment) {
    return has_been_silent_for(battle, regiment, auto_advance_after);
}

bool is_army_auto_advancing(const Battle& battle, Seat seat) {
    return battle.armies[seat.index].auto_advances &&
           std::ranges::any_of(battle.regiments, [&](const Regiment& regiment) {
               return regiment.id.seat == seat && is_auto_advancing(battle, regiment);
           });
}

bool would_auto_advance(const Battle& battle, const Regiment& regiment) {
    if (!has_been_silent_for(battle, regiment, auto_advance_after - auto_advance_warning) || regiment.opponent)
        return false;
    const Regiment* enemy = nearest_in_sight(battle, regiment);
    if (enemy == nullptr) return !is_at_the_centre(regiment);
    return !is_in_reach(*battle.field, regiment.position(), enemy->position(), halting_range(battle, regiment));
}

Intent auto_advance_intent(const Battle& battle, Regiment& regiment) {
    const Length range = halting_range(battle, regiment);
    const Regiment* enemy = range > 0_m ? nearest_in_sight(battle, regiment) : nearest_by_march(battle, regiment);
    if (enemy == nullptr) {
        regiment.at_destination = is_at_the_centre(regiment) || has_arrived(regiment, {});
        return regiment.at_destination ? Intent{} : Intent{.goal = Point{}};
    }
    if (range == 0_m || regiment.type->bows) return attack_intent(battle, regiment, *enemy);
    regiment.at_destination = false;
    if (!is_in_position(battle, regiment, *enemy, range, regiment.spell_ready_at))
        return {.goal = ranged_goal(battle, regiment, enemy->position(), range)};
    return {.face = bearing(regiment.position(), enemy->position())};
}

void announce_auto_advance(Battle& battle) {
    for (Seat seat; seat.index < battle.armies.size(); ++seat.index) {
        const Army& army = battle.armies[seat.index];
        const Ticks silence = battle.time - army.last_order_at;
        if (!army.auto_advances ||
            (silence != auto_advance_after && silence != auto_advance_after - auto_advance_warning))
            continue;
        if (silence == auto_advance_after) {
            for (Regiment& regiment : battle.regiments)
                regiment.must_replan = regiment.must_replan || regiment.id.seat == seat;
        }
        const auto would_march = [&](const Regiment& regiment) {
            return regiment.id.seat == seat && would_auto_advance(battle, regiment);
        };
        if (std::ranges::none_of(battle.regiments, would_march)) continue;
        emit_to_own_army(battle,
                         {.kind = silence == auto_advance_after ? EventKind::auto_advance : EventKind::silence_warning,
                          .actor = {seat, 0}});
    }
}

}  // namespace sandtable::battle
