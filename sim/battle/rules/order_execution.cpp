#include "sim/battle/rules/order_execution.hpp"

#include <algorithm>

#include "sim/battle/model/movement_params.hpp"
#include "sim/battle/rules/combat/targeting.hpp"
#include "sim/battle/rules/event_reporting.hpp"
#include "sim/battle/rules/movement/route_following.hpp"
#include "sim/battle/rules/movement/traffic.hpp"

namespace sandtable::battle {
namespace {

constexpr std::size_t max_order_history = 20;
/// A regiment this near a last sighting, or the origin, counts as having reached it.
constexpr Length search_radius = 5_m;
/// A regiment this near its goal has not stopped short.
constexpr Length near_enough = 1_m;

Intent finish(Battle& battle, Regiment& regiment, EventKind how) {
    Event event = make_event(how, regiment);
    event.target = target_of(regiment.order);
    emit_to_own_army(battle, std::move(event));
    regiment.drop_order();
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
    emit_to_own_army(battle, std::move(event));
    regiment.drop_order();
    return {};
}

/// Marches to `place`, turns to `facing`, and ends the order.
Intent travel(Battle& battle, Regiment& regiment, Point place, std::optional<Angle> facing) {
    regiment.at_destination = regiment.at_destination || has_arrived(battle, regiment, place);
    if (!regiment.at_destination) return {.goal = place};
    if (facing && regiment.pose.facing != *facing) return {.face = facing};
    return arrive(battle, regiment, place);
}

Intent follow(Battle& battle, Regiment& regiment, const MoveOrder& order) {
    const auto is_met = [&](const Regiment& enemy) {
        return enemy.steady() && (within(regiment.position(), enemy.position(), default_defend_radius) ||
                                  can_shoot(battle, regiment, enemy));
    };
    if (const Regiment* met = order.engage ? nearest_enemy(battle, regiment, is_met) : nullptr) {
        return attack_intent(battle, regiment, *met);
    }
    return travel(battle, regiment, order.place, order.facing);
}

Intent follow(const Battle& battle, const Regiment& regiment, const HoldOrder& order) {
    return stand_intent(battle, regiment, order.facing);
}

Intent follow(Battle& battle, Regiment& regiment, const RetreatOrder& order) {
    return travel(battle, regiment, order.place, order.facing.value_or(battle.army_of(regiment).zone.facing));
}

Intent follow(const Battle& battle, Regiment& regiment, const DefendOrder& order) {
    const auto intrudes = [&](const Regiment& enemy) {
        return enemy.steady() && within(order.place, enemy.position(), order.radius);
    };
    if (const Regiment* intruder = nearest_enemy(battle, regiment, intrudes))
        return attack_intent(battle, regiment, *intruder);
    regiment.at_destination = regiment.at_destination || has_arrived(battle, regiment, order.place);
    return regiment.at_destination ? stand_intent(battle, regiment, order.facing) : Intent{.goal = order.place};
}

/// Where the army believes the target to be. A target that was never seen, which only a scenario can name, is assumed
/// to be in its zone.
std::optional<Point> last_known_position(const Battle& battle, const Regiment& seeker, const Regiment& target) {
    if (!seeker.is_enemy_of(target)) return target.on_field() ? std::optional(target.position()) : std::nullopt;
    if (target.seen_by.has(seeker.id.seat)) return target.position();
    const auto& sighting = target.sightings[seeker.id.seat.index];
    if (!sighting) return battle.army_of(target).zone.area.centre;
    return sighting->destroyed ? std::nullopt : std::optional(sighting->pose.position);
}

/// Marches to where a target that is out of sight was last known to be, and ends the order if the target is not there.
Intent seek(Battle& battle, Regiment& regiment, const Regiment& target) {
    const auto place = last_known_position(battle, regiment, target);
    if (!place) return finish(battle, regiment, EventKind::target_gone);
    const bool searched = within(regiment.position(), *place, search_radius) || has_arrived(battle, regiment, *place);
    return searched ? finish(battle, regiment, EventKind::target_lost) : Intent{.goal = place};
}

Intent follow(Battle& battle, Regiment& regiment, const AttackOrder& order) {
    const Regiment& target = battle[order.target];
    return regiment.sees_enemy(target) ? attack_intent(battle, regiment, target) : seek(battle, regiment, target);
}

Intent follow(Battle& battle, Regiment& regiment, const CastOrder& order) {
    const Regiment& target = battle[order.target];
    if (!target.on_field() || !target.seen_by.has(regiment.id.seat)) return seek(battle, regiment, target);
    // The range grows once casting has begun, so that a few steps by the target do not cancel the spell.
    const Length range = battle.rules->spells[order.spell].range + (regiment.casting_for > 0_s ? 10_m : 0_m);
    if (!is_in_position(battle, regiment, target, range, regiment.spell_ready_at)) return {.goal = target.position()};
    Intent intent = aim_intent(battle, regiment, target);
    intent.casts = true;
    return intent;
}

/// A caster with no order to fight halts at the range of its spells, as archers do at bow range.
Intent close_to_spell_range(const Battle& battle, Regiment& caster, const Regiment& enemy) {
    caster.at_destination = false;
    Length range;
    for (const SpellIndex spell : caster.type->spells) range = std::max(range, battle.rules->spells[spell].range);
    if (!is_in_position(battle, caster, enemy, range, caster.spell_ready_at)) return {.goal = enemy.position()};
    return {.face = bearing(caster.position(), enemy.position())};
}

Intent auto_advance_intent(const Battle& battle, Regiment& regiment) {
    if (const Regiment* enemy = nearest_enemy(battle, regiment, [](const Regiment&) { return true; })) {
        const bool keeps_its_distance = !regiment.type->spells.empty() && !regiment.type->bows;
        return keeps_its_distance ? close_to_spell_range(battle, regiment, *enemy)
                                  : attack_intent(battle, regiment, *enemy);
    }
    regiment.at_destination =
        regiment.at_destination || within(regiment.position(), {}, search_radius) || has_arrived(battle, regiment, {});
    return regiment.at_destination ? Intent{} : Intent{.goal = Point{}};
}

Intent intent_of(Battle& battle, Regiment& regiment) {
    if (regiment.fleeing()) return {.goal = regiment.flee_destination};
    if (is_auto_advancing(battle, regiment)) return auto_advance_intent(battle, regiment);
    if (!regiment.order) return stand_intent(battle, regiment, std::nullopt);

    return std::visit([&](const auto& order) { return follow(battle, regiment, order); }, regiment.order->action);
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
        const auto is_idle = [&](const Regiment& regiment) {
            return regiment.id.seat == seat && regiment.steady() && !regiment.order;
        };
        if (std::ranges::none_of(battle.regiments, is_idle)) continue;
        emit_to_own_army(battle,
                         {.kind = silence == auto_advance_after ? EventKind::auto_advance : EventKind::silence_warning,
                          .actor = {seat, 0}});
    }
}

void remember(Regiment& regiment, GivenOrder given) {
    auto history = std::make_shared<std::vector<GivenOrder>>(*regiment.history);
    if (history->size() == max_order_history) history->erase(history->begin());
    history->push_back(std::move(given));
    regiment.history = std::move(history);
}

}  // namespace

bool is_auto_advancing(const Battle& battle, const Regiment& regiment) {
    const Army& army = battle.army_of(regiment);
    return army.auto_advances && battle.time - army.last_order_at >= auto_advance_after && regiment.steady() &&
           !regiment.order;
}

bool is_army_auto_advancing(const Battle& battle, Seat seat) {
    return battle.armies[seat.index].auto_advances &&
           std::ranges::any_of(battle.regiments, [&](const Regiment& regiment) {
               return regiment.id.seat == seat && is_auto_advancing(battle, regiment);
           });
}

void give_order(Battle& battle, RegimentId id, const Order& order, const std::string& reason,
                std::span<const Point> waypoints) {
    Regiment& regiment = battle[id];
    battle.armies[id.seat.index].last_order_at = battle.time;
    remember(regiment, {order, battle.time, reason});
    Event event = make_event(EventKind::order, regiment);
    event.order = order;
    event.reason = reason;
    emit_to_own_army(battle, std::move(event));

    // Repeating an order does not restart a spell or a march.
    if (regiment.order == order) return;
    regiment.drop_order();
    regiment.order = order;
    regiment.ordered_at = battle.time;
    // Plan the route now, so that it shows even while the clock is stopped.
    const auto target = order.target();
    const auto goal = target ? last_known_position(battle, regiment, battle[*target]) : order.place();
    const Length reach = reach_of(*battle.rules, *regiment.type, order, regiment.ground_type.hill);
    if (!goal || is_in_reach(*battle.field, regiment.position(), *goal, reach)) return;
    if (waypoints.empty() || waypoints.back() != *goal) return plan_route(battle, regiment, *goal);
    set_route(battle, regiment, *goal, waypoints);
}

void follow_orders(Battle& battle) {
    announce_auto_advance(battle);
    for (Regiment& regiment : battle.active()) {
        if (battle.replans_now(regiment) && regiment.on_field()) regiment.intent = intent_of(battle, regiment);
    }
}

}  // namespace sandtable::battle
