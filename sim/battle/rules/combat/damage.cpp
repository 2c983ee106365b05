#include "sim/battle/rules/combat/damage.hpp"

#include <algorithm>
#include <utility>

#include "sim/battle/rules/enchantments.hpp"
#include "sim/battle/rules/event_reporting.hpp"

namespace sandtable::battle {
namespace {

/// The target's own modifiers are applied only here, after every spell of the tick has been cast.
void land_blow(Battle& battle, Blow blow) {
    Regiment& striker = battle[blow.striker];
    Regiment& target = battle[blow.target];
    if (target.ground_type.ford) blow.modifiers[Modifier::ford] = battle.rules->ground.ford_damage_taken;
    blow.modifiers[Modifier::enchantment] = enchantment_factor(battle, target, &Spell::damage_taken);
    const Health health_left = std::max(target.health - target.pending.harm, Health{});
    const Health harm = blow.harm();
    target.pending.harm = std::min(target.pending.harm + harm, target.type->full_health());
    battle.landed_blows.push_back(
        {battle.index_of(blow.striker), battle.index_of(blow.target), std::min(harm, health_left)});

    const SeatSet parties = striker.team | target.team;
    striker.last_blows[blow.weapon] = {blow, parties & striker.seen_by & target.seen_by};
}

void change_morale(Regiment& regiment, MoraleLedger changes, Ticks now) {
    // Only a spell raises morale, and never above full.
    changes[MoraleCause::spells] -= std::max(regiment.morale + morale_total(changes) - regiment.type->morale, Morale{});
    regiment.morale = std::max(regiment.morale + morale_total(changes), Morale{});
    if (now >= regiment.recent_morale_until) {
        regiment.recent_morale = {};
        regiment.recent_morale_until = now + 1_s;
    }
    for (MoraleLedger* ledger : {&regiment.morale_ledger, &regiment.recent_morale}) {
        std::ranges::transform(ledger->values, changes.values, ledger->values.begin(),
                               [](Morale so_far, Morale change) {
                                   return std::clamp(so_far + change, -max_ledger_entry, max_ledger_entry);
                               });
    }
}

}  // namespace

void remove_from_field(Regiment& regiment, SeatSet witnesses) {
    for (Seat seat; seat.index < max_seats; ++seat.index) {
        if (auto& sighting = regiment.sightings[seat.index]; sighting && witnesses.has(seat))
            sighting->destroyed = true;
    }
    regiment.drop_order();
    regiment.condition = FightingStatus::gone;
    regiment.seen_by = regiment.team;
    regiment.health = {};
    regiment.morale = {};
    regiment.intent = {};
    regiment.pending = {};
    regiment.held_for = {};
    regiment.charge_run.reset();
    regiment.opponent.reset();
    regiment.enchantments.clear();
}

void destroy_regiment(Battle& battle, Regiment& regiment, EventKind how) {
    emit_to_witnesses(battle, make_event(how, regiment));
    remove_from_field(regiment, regiment.seen_by);
}

void apply_damage(Battle& battle) {
    battle.landed_blows.clear();
    for (const Blow& blow : battle.blows) {
        if (blow.time == battle.time && battle[blow.target].on_field()) land_blow(battle, blow);
    }
    std::erase_if(battle.blows, [&](const Blow& blow) { return blow.time == battle.time; });

    for (Regiment& regiment : battle.active()) {
        if (!regiment.on_field() || regiment.pending.is_empty()) continue;
        PendingDamage pending = std::exchange(regiment.pending, {});
        const Health full = regiment.type->full_health();
        pending.morale[MoraleCause::losses] = -battle.rules->morale.loss_for(pending.harm, *regiment.type);
        regiment.health = std::min(regiment.health - pending.harm + pending.healing, full);
        // A fleeing regiment's morale does not change until it rallies.
        if (regiment.steady()) change_morale(regiment, pending.morale, battle.time);
        if (regiment.health <= Health{}) destroy_regiment(battle, regiment, EventKind::slain);
    }
}

}  // namespace sandtable::battle
