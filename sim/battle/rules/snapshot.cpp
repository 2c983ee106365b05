#include "sim/battle/rules/snapshot.hpp"

#include <algorithm>

#include "sim/battle/rules/combat/charge.hpp"
#include "sim/battle/rules/enchantments.hpp"
#include "sim/battle/rules/orders/auto_advance.hpp"

namespace sandtable::battle {
namespace {

/// Uses the last tick's intent, not the order, so that an enemy cannot detect a new order before the regiment moves.
Activity activity_of(const Battle& battle, const Regiment& regiment) {
    if (regiment.condition == FightingStatus::not_arrived) return Activity::not_arrived;
    if (!regiment.on_field()) return Activity::destroyed;
    if (regiment.fleeing()) return Activity::fleeing;
    if (regiment.intent.casts && battle.time > regiment.spell_ready_at) return Activity::casting;
    if (regiment.opponent) return Activity::fighting;
    if (regiment.charge_run) return Activity::charging;
    if (regiment.intent.goal) return Activity::moving;
    if (regiment.intent.ranged_target && !regiment.intent.casts) return Activity::shooting;
    return regiment.intent.stands_guard ? Activity::holding : Activity::idle;
}

void write_own_regiment(const Battle& battle, const Regiment& regiment, OwnRegiment& record) {
    record.id = regiment.id;
    record.type = regiment.type_index;
    record.pose = regiment.pose;
    record.models = regiment.models();
    record.health = regiment.health_left();
    record.morale = share(regiment.morale, regiment.type->morale);
    record.activity = activity_of(battle, regiment);
    record.opponent.reset();
    if (regiment.opponent && battle.regiments[*regiment.opponent].on_field()) {
        record.opponent = battle.regiments[*regiment.opponent].id;
    }
    record.braced = is_braced(battle, regiment);
    record.enchantments.clear();
    for (const Enchantment& enchantment : regiment.enchantments) record.enchantments.push_back(enchantment.spell);

    record.deployed = regiment.deployed;
    record.fixed_start = regiment.fixed_start;
    record.suggested_pose = regiment.suggested_pose;
    record.order = regiment.order;
    record.queued = regiment.queued;
    record.route = regiment.route.waypoints;
    record.blocked = regiment.route.reported_blocked && !record.route.empty();
    record.pace = enchantment_factor(battle, regiment, &Spell::speed);
    record.spell_ready_in = std::max(regiment.spell_ready_at - battle.time, 0_s);
    record.has_rallied = regiment.has_rallied;
    record.auto_advancing = is_auto_advancing(battle, regiment);
    record.would_advance = would_auto_advance(battle, regiment);
    record.morale_ledger = regiment.morale_ledger;
    record.recent_morale = battle.time < regiment.recent_morale_until ? regiment.recent_morale : MoraleLedger{};
    record.history = regiment.history;
    if (record.name != regiment.name) record.name = regiment.name;
    record.arrives_at = regiment.arrives_at;
}

void write_memory(const Battle& battle, Seat seat, ArmyMemory& memory) {
    memory.sightings.clear();
    for (const Regiment& regiment : battle.regiments) {
        if (regiment.seen_by.has(seat)) continue;
        if (const auto& sighting = regiment.sightings[seat.index]) memory.sightings.push_back(*sighting);
    }
    const Army& army = battle.armies[seat.index];
    memory.auto_advance_in.reset();
    if (army.auto_advances)
        memory.auto_advance_in = std::max(army.last_order_at + auto_advance_after - battle.time, 0_s);
}

}  // namespace

void write_frame_for_bots(const Battle& battle, Frame& frame) {
    PublicFacts& facts = frame.facts;
    facts.rules = battle.rules;
    facts.field = battle.field;
    facts.stage = battle.stage;
    facts.time = battle.time;
    facts.outcome = battle.outcome;
    facts.teams = battle.teams;
    facts.goals = battle.goals;
    facts.time_limit = battle.time_limit;
    facts.briefing = battle.briefing;
    facts.armies.clear();
    frame.memories.resize(battle.armies.size());
    for (const Army& army : battle.armies) {
        const Seat seat{facts.armies.size()};
        facts.armies.push_back({army.zone, army.initial_regiments, army.broken, army.name});
        write_memory(battle, seat, frame.memories[seat.index]);
    }
    frame.regiments.resize(battle.regiments.size());
    auto entry = frame.regiments.begin();
    for (const Regiment& regiment : battle.regiments) {
        write_own_regiment(battle, regiment, entry->thing);
        entry++->seen_by = regiment.seen_by;
    }
}

Frame frame_of(const Battle& battle) {
    Frame frame;
    write_frame_for_bots(battle, frame);
    frame.effects = battle.effects;
    for (const Regiment& regiment : battle.regiments) frame.add(regiment.last_blows);
    return frame;
}

}  // namespace sandtable::battle
