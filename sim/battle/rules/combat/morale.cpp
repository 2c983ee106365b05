#include "sim/battle/rules/combat/morale.hpp"

#include <algorithm>

#include "sim/battle/rules/combat/damage.hpp"
#include "sim/battle/rules/event_reporting.hpp"
#include "sim/battle/rules/movement/flee_destination.hpp"

namespace sandtable::battle {
namespace {

constexpr Ticks cornered_timeout = 15_s;
constexpr Ticks flight_review_interval = 2_s;
constexpr Ticks steering_pause_after_turn = 2_s;

void spread_panic(Battle& battle, const Regiment& runaway) {
    const MoraleRules& morale = battle.rules->morale;
    for (Regiment& other : battle.regiments) {
        if (&other != &runaway && other.on_field() && !other.is_enemy_of(runaway) &&
            within(other.position(), runaway.position(), morale.panic_radius)) {
            other.pending.morale[MoraleCause::panic] -= morale.friend_flees;
        }
    }
}

/// Without this rule, a regiment that can neither escape nor rally would block the field until its last model fell.
bool is_cornered(const Battle& battle, const Regiment& regiment) {
    const bool cannot_rally = regiment.safe_for == 0_s || !inside(regiment.position(), marching_limit);
    return cannot_rally && !regiment.route.waypoints.empty() && battle.stalled_for(regiment) >= cornered_timeout;
}

/// With a fixed destination, a fleeing regiment would not turn for home once it is past its enemies, and would run
/// alongside an enemy that heads it off.
void review_flight(const Battle& battle, Regiment& regiment) {
    const bool is_headed_off = std::abs(regiment.route.steering.swerve) >= headed_off_angle;
    if (!is_headed_off && battle.time.count % flight_review_interval.count != 0) return;
    regiment.flee_destination = choose_flee_destination(battle, regiment);
    if (is_headed_off) regiment.route.steering = {.next_update = battle.time + steering_pause_after_turn};
}

void try_to_rally(Battle& battle, Regiment& regiment) {
    const MoraleRules& morale = battle.rules->morale;
    const bool threatened = std::ranges::any_of(
        battle.circles_in_strip(regiment.position(), morale.safe_distance), [&](const BoundingCircle& other) {
            return within(regiment.position(), other.place, morale.safe_distance) &&
                   is_threat_to(battle, regiment, battle.regiments[other.index]);
        });
    regiment.safe_for = threatened ? 0_s : regiment.safe_for + 1_ticks;
    // A regiment at the very edge keeps fleeing, because its formation would not fit on the field.
    if (regiment.safe_for < morale.time_to_rally || !inside(regiment.position(), marching_limit)) return;
    regiment.has_rallied = true;
    rally(battle, regiment, regiment.type->morale * morale.rally_morale);
}

}  // namespace

void start_fleeing(Battle& battle, Regiment& regiment) {
    regiment.drop_order();
    regiment.condition = FightingStatus::fleeing;
    regiment.flee_destination = choose_flee_destination(battle, regiment);
    regiment.safe_for = 0_s;
    regiment.intent = {};
    regiment.opponent.reset();
    emit_to_witnesses(battle, make_event(EventKind::flee, regiment));
    spread_panic(battle, regiment);
}

void rally(Battle& battle, Regiment& regiment, Morale morale) {
    regiment.drop_order();
    regiment.condition = FightingStatus::steady;
    regiment.reset_morale(morale);
    regiment.intent = {};
    emit_to_witnesses(battle, make_event(EventKind::rally, regiment));
}

void remove_if_routed(Battle& battle, Regiment& regiment) {
    if (regiment.has_rallied || regiment.health_left() < battle.rules->morale.lost_below_health) {
        destroy_regiment(battle, regiment, EventKind::routed);
    } else if (is_cornered(battle, regiment)) {
        destroy_regiment(battle, regiment, EventKind::cornered);
    } else if (!inside(regiment.position(), field_half_size)) {
        destroy_regiment(battle, regiment, EventKind::fled_the_field);
    }
}

void update_morale(Battle& battle) {
    bool is_anyone_fleeing = false;
    for (Regiment& regiment : battle.active()) {
        if (regiment.fleeing()) {
            review_flight(battle, regiment);
            try_to_rally(battle, regiment);
        } else if (regiment.steady() && regiment.morale <= Morale{}) {
            start_fleeing(battle, regiment);
        }
        is_anyone_fleeing = is_anyone_fleeing || regiment.fleeing();
    }
    if (!is_anyone_fleeing) return;
    for (Regiment& regiment : battle.active()) {
        if (regiment.fleeing()) remove_if_routed(battle, regiment);
    }
}

}  // namespace sandtable::battle
