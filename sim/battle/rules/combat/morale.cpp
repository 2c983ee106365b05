#include "sim/battle/rules/combat/morale.hpp"

#include <algorithm>

#include "sim/battle/rules/combat/damage.hpp"
#include "sim/battle/rules/event_reporting.hpp"
#include "sim/battle/rules/movement/flee_destination.hpp"

namespace sandtable::battle {
namespace {

constexpr Ticks scatters_when_cornered_for = 15_s;
constexpr Ticks time_to_bolt = 2_s;

void spread_panic(Battle& battle, const Regiment& runaway) {
    const MoraleRules& morale = battle.rules->morale;
    for (Regiment& other : battle.regiments) {
        if (&other != &runaway && !other.is_enemy_of(runaway) &&
            within(other.position(), runaway.position(), morale.panic_radius)) {
            other.pending.morale[MoraleCause::panic] -= morale.friend_flees;
        }
    }
}

/// A mob that can neither get away nor rally would otherwise clog the field until it was cut down to the last.
bool is_cornered(const Battle& battle, const Regiment& regiment) {
    return regiment.safe_for == 0_s && !regiment.route.waypoints.empty() &&
           battle.stalled_for(regiment) >= scatters_when_cornered_for;
}

/// With its mind set on one refuge, it would run along beside the enemy in the way, across the field and back.
void turn_if_headed_off(const Battle& battle, Regiment& regiment) {
    if (std::abs(regiment.route.steering.swerve) < headed_off) return;
    regiment.refuge = refuge_for(battle, regiment);
    regiment.route.steering = {.next_look = battle.time + time_to_bolt};
}

void try_to_rally(Battle& battle, Regiment& regiment) {
    const MoraleRules& morale = battle.rules->morale;
    const bool threatened = std::ranges::any_of(battle.west_to_east, [&](const BoundingCircle& other) {
        return within(regiment.position(), other.place, morale.safe_distance) &&
               regiment.sees_enemy(battle.regiments[other.index]);
    });
    regiment.safe_for = threatened ? 0_s : regiment.safe_for + 1_ticks;
    // One that has reached the very edge runs on: it could not form up without standing off the field.
    if (regiment.safe_for < morale.time_to_rally || !inside(regiment.position(), marching_limit)) return;
    regiment.has_rallied = true;
    rally(battle, regiment, regiment.type->morale * morale.rally_morale);
}

}  // namespace

void break_ranks(Battle& battle, Regiment& regiment) {
    regiment.drop_order();
    regiment.condition = Condition::fleeing;
    regiment.refuge = refuge_for(battle, regiment);
    regiment.safe_for = 0_s;
    regiment.intent = {};
    regiment.opponent.reset();
    tell_witnesses(battle, deed(EventKind::flee, regiment));
    spread_panic(battle, regiment);
}

void rally(Battle& battle, Regiment& regiment, Morale morale) {
    regiment.drop_order();
    regiment.condition = Condition::steady;
    regiment.start_with(morale);
    regiment.intent = {};
    tell_witnesses(battle, deed(EventKind::rally, regiment));
}

void lose_if_beyond_recall(Battle& battle, Regiment& regiment) {
    if (regiment.has_rallied || regiment.health_left() < battle.rules->morale.lost_below_health) {
        lose(battle, regiment, EventKind::routed);
    } else if (is_cornered(battle, regiment)) {
        lose(battle, regiment, EventKind::cornered);
    } else if (!inside(regiment.position(), field_half_size)) {
        lose(battle, regiment, EventKind::fled_the_field);
    }
}

void test_morale(Battle& battle) {
    for (Regiment& regiment : battle.present()) {
        if (regiment.fleeing()) {
            turn_if_headed_off(battle, regiment);
            try_to_rally(battle, regiment);
        } else if (regiment.steady() && regiment.morale <= Morale{}) {
            break_ranks(battle, regiment);
        }
    }
    for (Regiment& regiment : battle.present()) {
        if (regiment.fleeing()) lose_if_beyond_recall(battle, regiment);
    }
}

}  // namespace sandtable::battle
