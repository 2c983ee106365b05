#include "sim/battle/rules/combat/charge.hpp"

#include <cstdlib>
#include <tuple>

#include "sim/battle/model/charge_ground.hpp"
#include "sim/battle/rules/event_reporting.hpp"

namespace sandtable::battle {
namespace {

/// A charge that swerves and restarts within this time is not reported again.
constexpr Ticks charge_report_interval = 15_s;
constexpr AngleDelta max_charging_swerve = delta_degrees(15);

bool can_charge(const Battle& battle, const Regiment& regiment, const Regiment& melee_target) {
    const Length fronts = regiment.formation.half_depth + melee_target.formation.half_depth;
    return regiment.type->charge_bonus > Ratio{} && regiment.contacts.empty() && melee_target.steady() &&
           !regiment.ground_type.woods && !melee_target.ground_type.woods && regiment.route.waypoints.size() == 1 &&
           !regiment.route.in_gap_path() && !regiment.route.steering.waiting &&
           std::abs(regiment.route.steering.swerve) <= max_charging_swerve &&
           within(regiment.position(), melee_target.position(), battle.rules->charge.distance + fronts) &&
           arc_struck(regiment.pose, melee_target.position()) == Arc::front &&
           !battle.field->marshes().meets({regiment.position(), melee_target.position()});
}

/// Resolves one regiment's side of a collision.
Event strike(Battle& battle, Regiment& striker, Regiment& struck) {
    Event event = make_event(EventKind::clash, striker, &struck);
    event.arc = arc_struck(struck.pose, striker.position());
    if (!striker.will_fight() || arc_struck(striker.pose, struck.position()) != Arc::front) {
        event.arc = Arc::front;
        return event;
    }
    const MoraleRules& morale = battle.rules->morale;
    if (event.arc == Arc::flank) struck.pending.morale[MoraleCause::flank_shock] -= morale.flank_shock;
    if (event.arc == Arc::rear) struck.pending.morale[MoraleCause::rear_shock] -= morale.rear_shock;

    event.charged = striker.charge_run && *striker.charge_run >= battle.rules->charge.least_run;
    if (!event.charged) return event;
    const Point start_of_run = striker.position() - striker.formation.forward * striker.charge_run.value_or(0_m);
    const bool meets_stakes = stakes_stop_charge(*battle.field, {start_of_run, struck.position()});
    const bool meets_spears = striker.type->mounted && event.arc == Arc::front && is_braced(battle, struck);
    if (meets_stakes) event.cause = EventCause::stakes;
    if (meets_spears) struck.active_charge_bonus = {battle.index_of(striker.id), battle.time, true};
    if (meets_stakes || meets_spears) {
        event.kind = EventKind::charge_stopped;
    } else {
        striker.active_charge_bonus = {battle.index_of(struck.id), battle.time, false};
    }
    return event;
}

enum class Approach : std::uint8_t { standing, fighting, passing, closing };

Approach approach_of(const Regiment& regiment, const Regiment& other) {
    if (!regiment.intent.goal || regiment.route.steering.waiting) return Approach::standing;
    if (regiment.opponent) return Approach::fighting;
    return dot(regiment.velocity, other.position() - regiment.position()) > 0 ? Approach::closing : Approach::passing;
}

}  // namespace

bool is_braced(const Battle& battle, const Regiment& regiment) {
    return regiment.type->spears && regiment.held_for >= battle.rules->charge.time_to_brace;
}

void start_charges(Battle& battle) {
    for (Regiment& regiment : battle.active()) {
        if (!regiment.on_field()) continue;
        const bool set =
            regiment.has_order(OrderKind::hold) && !regiment.intent.goal &&
            (regiment.opponent || regiment.intent.face.value_or(regiment.pose.facing) == regiment.pose.facing);
        regiment.held_for = set ? regiment.held_for + 1_ticks : 0_s;

        const Regiment* melee_target = battle.melee_target_of(regiment);
        if (melee_target == nullptr || !can_charge(battle, regiment, *melee_target)) {
            regiment.charge_run.reset();
            continue;
        }
        if (!regiment.charge_run && battle.time >= regiment.next_charge_report) {
            regiment.next_charge_report = battle.time + charge_report_interval;
            emit_to_witnesses(battle, make_event(EventKind::charge, regiment, melee_target));
        }
        regiment.charge_run = regiment.charge_run.value_or(0_m) + distance({}, regiment.velocity);
    }
}

void collide(Battle& battle, Regiment& a, Regiment& b) {
    if (!a.steady() || !b.steady()) return;
    Event by_a = strike(battle, a, b);
    Event by_b = strike(battle, b, a);
    // Unless both charged, report one event for the pair. Its actor is the regiment that moved in, or else the one that
    // had the greater effect.
    const auto force = [&](const Event& event, const Regiment& striker, const Regiment& struck) {
        return std::tuple(event.charged, approach_of(striker, struck), event.arc,
                          striker.intent.melee_target.has_value());
    };
    const bool both_charged = by_a.charged && by_b.charged;
    const bool a_leads = force(by_a, a, b) >= force(by_b, b, a);
    // The event names the side that was hit, even if the contact caused no shock.
    by_a.arc = arc_struck(b.pose, a.position());
    by_b.arc = arc_struck(a.pose, b.position());
    if (a_leads || both_charged) emit_to_witnesses(battle, std::move(by_a));
    if (!a_leads || both_charged) emit_to_witnesses(battle, std::move(by_b));
}

Ratio charge_factor_against(const Battle& battle, const Regiment& striker, RegimentIndex target) {
    const ChargeRules& charge = battle.rules->charge;
    if (!striker.active_charge_bonus || striker.active_charge_bonus->against != target) return 100_percent;
    const Ticks left = charge.fades_over - (battle.time - striker.active_charge_bonus->since);
    if (left <= 0_s) return 100_percent;
    if (striker.active_charge_bonus->braced) return charge.braced_damage;
    return 100_percent + striker.type->charge_bonus * share(left, charge.fades_over);
}

}  // namespace sandtable::battle
