#include "sim/battle/rules/orders/order_execution.hpp"

#include "sim/battle/model/movement_params.hpp"
#include "sim/battle/rules/combat/targeting.hpp"
#include "sim/battle/rules/event_reporting.hpp"
#include "sim/battle/rules/movement/diversion.hpp"
#include "sim/battle/rules/movement/route_following.hpp"
#include "sim/battle/rules/movement/traffic.hpp"
#include "sim/battle/rules/orders/auto_advance.hpp"
#include "sim/battle/rules/orders/flanking.hpp"
#include "sim/battle/rules/orders/ford_avoidance.hpp"
#include "sim/battle/rules/orders/keep_distance.hpp"
#include "sim/battle/rules/orders/lateness.hpp"
#include "sim/battle/rules/orders/order_queue.hpp"

namespace sandtable::battle {
namespace {

/// A regiment this near a last sighting counts as having reached it.
constexpr Length search_radius = 5_m;
/// A regiment this near its goal has not stopped short.
constexpr Length near_enough = 1_m;
/// An enemy that `engage` has turned on stays its target this much further away, since the way to it may bend.
constexpr Length engage_slack = 6_m;

Intent finish(Battle& battle, Regiment& regiment, EventKind how) {
    Event event = make_event(how, regiment);
    event.target = target_of(regiment.order);
    end_order(battle, regiment, std::move(event));
    return {};
}

Intent arrive(Battle& battle, Regiment& regiment, Point place) {
    const Regiment* in_the_way =
        nearest_neighbour(battle, regiment, [&](const Regiment& other) { return !regiment.is_enemy_of(other); });
    if (in_the_way == nullptr || within(regiment.position(), place, near_enough)) {
        return finish(battle, regiment, EventKind::arrived);
    }
    Event event = make_event(EventKind::arrived, regiment, in_the_way);
    event.place = regiment.position();
    event.cause = EventCause::crowd;
    event.goal = place;
    end_order(battle, regiment, std::move(event));
    return {};
}

Intent march_intent(Battle& battle, Regiment& regiment, Point place, std::optional<Length> max_speed) {
    review_fords(battle, regiment);
    return {.goal = place, .max_speed = max_speed.value_or(0_m)};
}

/// Marches to `place`, turns to `facing`, and ends the order.
Intent travel(Battle& battle, Regiment& regiment, Point place, std::optional<Angle> facing,
              std::optional<Length> max_speed) {
    regiment.at_destination = regiment.at_destination || has_arrived(regiment, place);
    if (!regiment.at_destination) return march_intent(battle, regiment, place, max_speed);
    if (facing && (regiment.pose.facing != *facing || regiment.route.post)) return {.face = facing};
    return arrive(battle, regiment, place);
}

Intent follow(Battle& battle, Regiment& regiment, const MoveOrder& order) {
    const auto is_met = [&](const Regiment& enemy) {
        if (!enemy.steady()) return false;
        const Length range = default_defend_radius + (battle.melee_target_of(regiment) == &enemy ? engage_slack : 0_m);
        return can_shoot(battle, regiment, enemy) ||
               is_within_march(*battle.field, regiment.position(), enemy.position(), range);
    };
    if (const Regiment* met = order.engage ? nearest_enemy(battle, regiment, is_met) : nullptr) {
        return attack_intent(battle, regiment, *met);
    }
    return travel(battle, regiment, order.place, order.facing, order.max_speed);
}

Intent follow(const Battle& battle, const Regiment& regiment, const HoldOrder& order) {
    return stand_intent(battle, regiment, order.facing);
}

Intent follow(Battle& battle, Regiment& regiment, const RetreatOrder& order) {
    return travel(battle, regiment, order.place, order.facing.value_or(battle.army_of(regiment).zone.facing),
                  std::nullopt);
}

Intent follow(Battle& battle, Regiment& regiment, const DefendOrder& order) {
    const auto intrudes = [&](const Regiment& enemy) {
        return enemy.steady() && within(order.place, enemy.position(), order.radius) &&
               (can_shoot(battle, regiment, enemy) ||
                is_within_march(*battle.field, order.place, enemy.position(), order.radius));
    };
    if (const Regiment* intruder = nearest_enemy(battle, regiment, intrudes)) {
        if (within(regiment.position(), order.place, order.radius)) regiment.progress.can_give_way = true;
        return attack_intent(battle, regiment, *intruder);
    }
    regiment.at_destination = regiment.at_destination || has_arrived(regiment, order.place);
    if (!regiment.at_destination) return march_intent(battle, regiment, order.place, order.max_speed);
    regiment.progress.can_give_way = true;
    return stand_intent(battle, regiment, order.facing);
}

/// Marches to where a target that is out of sight was last known to be, and ends the order if the target is not there.
/// An archer or caster, which has a `reach`, looks from its own bank if it can.
Intent seek(Battle& battle, Regiment& regiment, const Regiment& target, Length reach) {
    const auto place = last_known_position(battle, regiment, target);
    if (!place) return finish(battle, regiment, EventKind::target_gone);
    const Point goal = reach > 0_m ? ranged_goal(battle, regiment, *place, reach) : *place;
    const bool searched = within(regiment.position(), *place, search_radius) || has_arrived(regiment, goal);
    return searched ? finish(battle, regiment, EventKind::target_lost) : Intent{.goal = goal};
}

/// Whether the army sees the target flee, or saw it flee out of sight during this order.
bool is_known_to_flee(const Regiment& regiment, const Regiment& target) {
    if (target.seen_by.has(regiment.id.seat)) return target.fleeing();
    const auto& sighting = target.sightings[regiment.id.seat.index];
    return sighting && sighting->fleeing && !sighting->destroyed && sighting->time >= regiment.ordered_at;
}

/// An archer or caster cannot catch a runaway, and would give up its ground in trying.
bool has_fled_out_of_reach(const Battle& battle, Regiment& regiment, const Regiment& target, Length reach) {
    const bool is_seen = target.seen_by.has(regiment.id.seat);
    if (is_seen && target.steady()) regiment.progress.chases_runaway = false;
    return !regiment.progress.chases_runaway && is_known_to_flee(regiment, target) &&
           !(is_seen && is_in_reach(*battle.field, regiment.position(), target.position(), reach));
}

Intent follow(Battle& battle, Regiment& regiment, const AttackOrder& order) {
    const Regiment& target = battle[order.target];
    const bool bows = regiment.type->bows;
    const bool lets_it_go =
        order.pursue ? !*order.pursue && is_known_to_flee(regiment, target)
                     : bows && has_fled_out_of_reach(battle, regiment, target, battle.bow_range_of(regiment));
    if (lets_it_go) return finish(battle, regiment, EventKind::target_fled);
    if (!regiment.sees_enemy(target)) return seek(battle, regiment, target, bows ? regiment.type->bow.range : 0_m);
    if (const auto corner = order.side && !bows ? flanking_goal(battle, regiment, target, *order.side) : std::nullopt)
        return march_intent(battle, regiment, *corner, std::nullopt);
    if (const auto diverted = bows ? std::nullopt : diverted_intent(battle, regiment, target)) return *diverted;
    return attack_intent(battle, regiment, target);
}

Intent follow(Battle& battle, Regiment& regiment, const CastOrder& order) {
    const Regiment& target = battle[order.target];
    const Length reach = battle.rules->spells[order.spell].range;
    // The range grows once casting has begun, so that a few steps by the target do not cancel the spell.
    const Length range = reach + (regiment.casting_for > 0_s ? 10_m : 0_m);
    if (has_fled_out_of_reach(battle, regiment, target, range)) return finish(battle, regiment, EventKind::target_fled);
    if (!target.on_field() || !target.seen_by.has(regiment.id.seat)) return seek(battle, regiment, target, reach);
    if (!is_in_position(battle, regiment, target, range, regiment.spell_ready_at))
        return {.goal = ranged_goal(battle, regiment, target.position(), reach)};
    Intent intent = aim_intent(battle, regiment, target);
    intent.casts = true;
    return intent;
}

Intent intent_of(Battle& battle, Regiment& regiment) {
    if (regiment.fleeing()) return {.goal = regiment.flee_destination};
    if (is_auto_advancing(battle, regiment)) return auto_advance_intent(battle, regiment);
    if (const auto refuge = evasion_goal(battle, regiment)) return {.goal = refuge};
    if (!regiment.order) return stand_intent(battle, regiment, std::nullopt);

    return std::visit([&](const auto& order) { return follow(battle, regiment, order); }, regiment.order->action);
}

}  // namespace

void follow_orders(Battle& battle) {
    announce_auto_advance(battle);
    for (Regiment& regiment : battle.active()) {
        if (!battle.replans_now(regiment) || !regiment.on_field()) continue;
        withdraw_if_shaken(battle, regiment);
        regiment.intent = intent_of(battle, regiment);
        // The next order starts in the tick in which the last one ends, so that the regiment does not halt.
        while (!regiment.queued.empty() && start_next_order(battle, regiment))
            regiment.intent = intent_of(battle, regiment);
        report_if_late(battle, regiment);
    }
}

}  // namespace sandtable::battle
