#include "sim/battle/rules/orders/order_queue.hpp"

#include <algorithm>
#include <utility>

#include "sim/battle/model/movement_params.hpp"
#include "sim/battle/rules/combat/targeting.hpp"
#include "sim/battle/rules/event_reporting.hpp"
#include "sim/battle/rules/movement/route_following.hpp"
#include "sim/battle/rules/orders/flanking.hpp"
#include "sim/battle/rules/orders/ford_avoidance.hpp"
#include "sim/battle/rules/orders/lateness.hpp"

namespace sandtable::battle {
namespace {

constexpr std::size_t max_order_history = 20;
/// For `target_near`: far enough for infantry to turn, and then to charge.
constexpr Length near_range = 25_m;

void remember(Regiment& regiment, GivenOrder given) {
    const std::vector<GivenOrder>& earlier = *regiment.history;
    auto history = std::make_shared<std::vector<GivenOrder>>();
    history->reserve(earlier.size() + 1);
    history->assign(earlier.begin() + (earlier.size() == max_order_history ? 1 : 0), earlier.end());
    history->push_back(std::move(given));
    regiment.history = std::move(history);
}

/// Reads only what the regiment's army sees.
bool is_condition_met(const Battle& battle, const Regiment& regiment, const Order& order, const Regiment& watched) {
    const Seat seat = regiment.id.seat;
    if (!watched.on_field() || !watched.seen_by.has(seat)) return false;
    if (order.wait_until == WaitCondition::target_engaged)
        return watched.opponent && battle.regiments[*watched.opponent].seen_by.has(seat);
    const Length reach = reach_of(*battle.rules, *regiment.type, order, regiment.ground_type.hill);
    return is_in_reach(*battle.field, regiment.position(), watched.position(), reach) ||
           is_within_march(*battle.field, regiment.position(), watched.position(), near_range);
}

/// Null unless the order has a condition.
const Regiment* regiment_watched_by(const Battle& battle, const Order& order) {
    const auto id = order.wait_until ? order.watched_regiment() : std::nullopt;
    return id ? &battle[*id] : nullptr;
}

bool is_due(const Battle& battle, const Regiment& regiment, const Order& order) {
    if (battle.time < order.not_before.value_or(0_s)) return false;
    const Regiment* watched = regiment_watched_by(battle, order);
    return watched == nullptr || is_condition_met(battle, regiment, order, *watched);
}

/// Empty if the regiment need not march.
std::optional<Point> first_goal(const Battle& battle, Regiment& regiment, const Order& order) {
    const auto target_id = order.target();
    if (!target_id) return order.place();
    const Regiment& target = battle[*target_id];
    const auto place = last_known_position(battle, regiment, target);
    const Length reach = reach_of(*battle.rules, *regiment.type, order, regiment.ground_type.hill);
    if (!place || is_in_reach(*battle.field, regiment.position(), *place, reach)) return std::nullopt;
    if (reach > 0_m)
        return ranged_goal(battle, regiment, *place, reach_of(*battle.rules, *regiment.type, order, false));
    const auto* attack = order.as<AttackOrder>();
    if (attack == nullptr || !attack->side || !regiment.sees_enemy(target)) return place;
    return first_corner_to_side(battle, regiment, target, *attack->side).value_or(*place);
}

void start_order(const Battle& battle, Regiment& regiment, Order order, std::span<const Point> waypoints = {}) {
    // A retreat that was not planned from here, as in a scenario or after a fight, finds its place now.
    if (order.kind() == OrderKind::retreat) {
        const Point home = retreat_place(battle.army_of(regiment).zone, regiment.position());
        const auto route = battle.field->route_near(regiment.position(), home, regiment.type->mounted);
        order.set_place(route ? route->waypoints.back() : home);
    }
    regiment.finish_order();
    regiment.order = order.started();
    regiment.ordered_at = battle.time;
    regiment.progress.can_give_way = order.kind() == OrderKind::hold;
    // Plan the route now, so that it shows even while the clock is stopped.
    if (const auto goal = first_goal(battle, regiment, order)) {
        if (waypoints.empty() || waypoints.back() != *goal) {
            plan_route(battle, regiment, *goal);
        } else {
            set_route(battle, regiment, *goal, waypoints);
        }
        if (order.place() || regiment.progress.approach.place) go_round_held_fords(battle, regiment);
    }
    start_order_timer(battle, regiment, order);
}

/// Drops the queued orders that wait for a regiment which the army knows to be gone.
void drop_hopeless_waits(Battle& battle, Regiment& regiment) {
    while (!regiment.queued.empty()) {
        const Regiment* watched = regiment_watched_by(battle, regiment.queued.front());
        if (watched == nullptr || last_known_position(battle, regiment, *watched)) return;
        Event event = make_event(EventKind::wait_dropped, regiment);
        event.target = watched->id;
        event.order = regiment.queued.front();
        emit_to_own_army(battle, std::move(event));
        regiment.queued.erase(regiment.queued.begin());
    }
}

}  // namespace

void give_order(Battle& battle, RegimentId id, const Order& order, const std::string& reason,
                std::span<const Point> waypoints) {
    Regiment& regiment = battle[id];
    battle.armies[id.seat.index].last_order_at = battle.time;
    remember(regiment, {order, battle.time, reason});
    Event event = make_event(EventKind::order, regiment);
    event.order = order;
    event.reason = reason;
    emit_to_own_army(battle, std::move(event));

    if (!order.queue) regiment.queued.clear();
    const bool comes_first = !order.queue || (!regiment.order && regiment.queued.empty());
    if (comes_first && is_due(battle, regiment, order)) {
        // Repeating an order does not restart a spell or a march.
        if (regiment.order == order.started()) return start_order_timer(battle, regiment, order);
        start_order(battle, regiment, order, waypoints);
        const auto target = order.target();
        regiment.progress.chases_runaway = target && battle[*target].seen_by.has(id.seat) && battle[*target].fleeing();
        return;
    }
    if (comes_first) regiment.finish_order();
    // Only a damaged replay can pass the limit.
    if (regiment.queued.size() < max_queued_orders) regiment.queued.emplace_back(order).queue = false;
}

bool start_next_order(Battle& battle, Regiment& regiment) {
    if (regiment.order && !regiment.progress.can_give_way) return false;
    drop_hopeless_waits(battle, regiment);
    if (regiment.queued.empty() || !is_due(battle, regiment, regiment.queued.front())) return false;
    start_order(battle, regiment, regiment.queued.front());
    regiment.queued.erase(regiment.queued.begin());
    Event event = make_event(EventKind::order_started, regiment);
    event.order = regiment.order.value_or(Order{});
    emit_to_own_army(battle, std::move(event));
    return true;
}

void withdraw_if_shaken(Battle& battle, Regiment& regiment) {
    const Order* order = governing_order(regiment);
    if (order == nullptr || !order->withdraw_below_morale || regiment.has_order(OrderKind::retreat) ||
        share(regiment.morale, regiment.type->morale) >= *order->withdraw_below_morale)
        return;
    regiment.queued.clear();
    start_order(battle, regiment, {RetreatOrder{}});
    emit_to_own_army(battle, make_event(EventKind::withdrawal, regiment));
}

}  // namespace sandtable::battle
