#include "sim/battle/rules/orders/lateness.hpp"

#include <algorithm>
#include <utility>

#include "sim/battle/model/movement_params.hpp"
#include "sim/battle/rules/combat/targeting.hpp"
#include "sim/battle/rules/enchantments.hpp"
#include "sim/battle/rules/event_reporting.hpp"
#include "sim/battle/rules/orders/flanking.hpp"

namespace sandtable::battle {
namespace {

/// A regiment is late after its expected time, a quarter of that again, and this long.
constexpr Ticks lateness_grace = 7_s;
/// The fronts meet before the centres do, and the last stretch is run.
constexpr Length saved_by_a_charge = 10_m;
/// A target that has moved less than this is not the reason for a delay.
constexpr Length target_shuffle = 3_m;

/// The planned route ends at the first corner on the way to a target's side.
void add_corners_to_side(const Battle& battle, const Regiment& regiment, const Order& order, std::vector<Point>& way) {
    const auto* attack = order.as<AttackOrder>();
    if (attack == nullptr || !attack->side || !regiment.progress.approach.place) return;
    if (const auto corners = corners_to_side(battle, regiment, battle[attack->target], *attack->side))
        way.insert(way.end(), corners->begin(), corners->end());
}

/// For a late regiment whose goal has stayed where it was. A blocked regiment has reported already.
void report_hold_up(Battle& battle, Regiment& regiment) {
    if (!regiment.progress.was_hindered || regiment.route.reported_blocked) return;
    regiment.progress.expected_arrival.place.reset();
    Event event = make_event(EventKind::rerouted, regiment);
    event.cause = EventCause::crowd;
    event.place = regiment.position();
    emit_to_own_army(battle, std::move(event));
}

}  // namespace

void start_order_timer(const Battle& battle, Regiment& regiment, const Order& order) {
    const auto target = order.target();
    const auto place = target ? last_known_position(battle, regiment, battle[*target]) : order.place();
    if (!place) return;
    std::vector<Point> way = regiment.route.waypoints;
    if (const Length reach = reach_of(*battle.rules, *regiment.type, order, false); reach > 0_m) {
        way = way_into_reach(*battle.field, regiment.position(), way, *place, reach);
    } else {
        add_corners_to_side(battle, regiment, order, way);
        way.push_back(*place);
    }
    Length cost;
    Point from = regiment.position();
    for (const Point waypoint : way)
        cost += battle.field->travel_cost_along({std::exchange(from, waypoint), waypoint}, regiment.type->mounted);
    if (order.kind() == OrderKind::attack && !regiment.type->bows) cost = std::max(cost - saved_by_a_charge, 0_m);
    const Length own_speed = regiment.type->speed * enchantment_factor(battle, regiment, &Spell::speed);
    const Length speed = std::min(own_speed, order.max_speed().value_or(own_speed));
    const Ticks march = scaled(1_s, cost.count, std::max(speed.count, 1));
    regiment.progress.expected_arrival = {place, battle.time + march + march / 4 + lateness_grace};
}

void report_if_late(Battle& battle, Regiment& regiment) {
    CachedGoal& expected = regiment.progress.expected_arrival;
    if (!expected.place || !regiment.order) return;
    if (!regiment.order->target()) {
        const bool has_other_work = regiment.at_destination || regiment.intent.goal != regiment.order->place();
        if (has_other_work) return expected.place.reset();
        if (battle.time >= expected.until && !regiment.opponent) report_hold_up(battle, regiment);
        return;
    }
    const Regiment& target = battle[regiment.order->target().value_or(regiment.id)];
    const bool has_struck = regiment.opponent == battle.index_of(target.id) ||
                            (regiment.intent.ranged_target == battle.index_of(target.id) && !regiment.intent.casts);
    if (has_struck) return expected.place.reset();
    if (battle.time < expected.until || !regiment.intent.goal || regiment.opponent) return;
    const auto place = last_known_position(battle, regiment, target);
    if (!place) return;
    if (within(*place, *expected.place, target_shuffle)) return report_hold_up(battle, regiment);
    expected.place.reset();
    Event event = make_event(EventKind::target_outruns, regiment, &target);
    event.place = place;
    emit_to_own_army(battle, std::move(event));
}

}  // namespace sandtable::battle
