#include "sim/battle/bots/marshal/guessed_battle.hpp"

#include <algorithm>

#include "sim/battle/bots/marshal/hidden_enemies.hpp"
#include "sim/battle/rules/combat/melee.hpp"
#include "sim/battle/rules/deployment.hpp"
#include "sim/battle/rules/orders/order_queue.hpp"

namespace sandtable::battle::marshal {
namespace {

/// A view does not say how long a melee or a charge has gone on.
constexpr Ticks assumed_melee_age = 5_s;
constexpr Length assumed_charge_run = 2_m;

/// The order that would explain what a regiment is seen to do.
std::optional<Order> apparent_order(const VisibleRegiment& regiment) {
    if (regiment.opponent) return Order{AttackOrder{*regiment.opponent}};
    if (regiment.activity == Activity::holding) return Order{HoldOrder{regiment.pose.facing}};
    return std::nullopt;
}

RegimentSpec spec_of(const View& view, const VisibleRegiment& regiment) {
    RegimentSpec spec{.type = regiment.type,
                      .position = regiment.pose.position,
                      .facing = regiment.pose.facing,
                      .health = regiment.is_destroyed() ? Ratio{} : std::max(regiment.health, Ratio{1}),
                      .morale = std::max(regiment.morale, Ratio{1}),
                      .has_rallied = regiment.has_rallied};
    for (const SpellIndex spell : regiment.enchantments)
        spec.spells.push_back({spell, view.rules->spells[spell].duration / 2});
    return spec;
}

RegimentSpec spec_of_friend(const View& view, const OwnRegiment& regiment) {
    RegimentSpec spec = spec_of(view, regiment);
    spec.first_order = regiment.order;
    spec.queued = regiment.queued;
    spec.spell_ready_in = regiment.spell_ready_in;
    if (regiment.activity == Activity::not_arrived) spec.arrives_at = regiment.arrives_at;
    return spec;
}

RegimentSpec spec_of_enemy(const View& view, const EnemyMemory& memory, const VisibleRegiment& regiment) {
    RegimentSpec spec = spec_of(view, regiment);
    spec.first_order = apparent_order(regiment);
    if (const EnemyRecord* record = memory.find(regiment.id))
        spec.spell_ready_in = std::max(record->spell_ready_at - view.time, 0_s);
    if (const Sighting* last = view.find_remembered(regiment.id)) {
        spec.sightings.push_back({view.viewer.value_or(Seat{}), last->pose, last->models, view.time - last->time,
                                  last->fleeing, last->destroyed});
    }
    return spec;
}

/// Adds the regiment to the battle's last army.
void add_regiment(Battle& battle, const VisibleRegiment& look, const RegimentSpec& spec, std::uint64_t seed) {
    Regiment& regiment = battle.regiments.emplace_back(create_regiment(battle, look.id, spec, look.pose, seed));
    battle.armies.back().initial_regiments = ++battle.armies.back().regiments;
    if (spec.arrives_at) battle.reinforcements.push_back(look.id);
    if (look.braced) regiment.held_for = battle.rules->charge.time_to_brace;
    if (look.activity == Activity::charging) regiment.charge_run = assumed_charge_run;
    if (look.activity == Activity::fleeing) {
        regiment.condition = FightingStatus::fleeing;
        regiment.morale = {};
        regiment.flee_destination = look.pose.position + direction_of(look.pose.facing) * 20_m;
    }
}

/// The melees are old, so their first contact causes no shock.
void resume_melees(Battle& battle) {
    rebuild_contacts(battle);
    for (Regiment& regiment : battle.regiments) {
        regiment.pending = {};
        for (Contact& contact : regiment.contacts) contact.since -= assumed_melee_age;
        if (regiment.opponent) regiment.ordered_at -= assumed_melee_age * 2;
    }
}

}  // namespace

Battle guess_battle(const View& view, const EnemyMemory& memory, Random& random) {
    Battle battle;
    battle.rules = view.rules;
    battle.field = view.field;
    battle.time = view.time;
    battle.teams = view.teams;
    battle.goals = view.goals;
    battle.time_limit = view.time_limit;
    const std::uint64_t seed = random.next();
    for (Seat seat; seat.index < view.armies.size(); ++seat.index) {
        Army& army = battle.armies.emplace_back();
        army.zone = view.armies[seat.index].zone;
        army.broken = view.armies[seat.index].broken;
        army.first = static_cast<RegimentIndex>(battle.regiments.size());
        if (view.teams.same_team(seat, view.viewer.value_or(Seat{}))) {
            for (const OwnRegiment& regiment : seat == view.viewer ? view.own : view.allies) {
                if (regiment.id.seat == seat) add_regiment(battle, regiment, spec_of_friend(view, regiment), seed);
            }
            continue;
        }
        for (const VisibleRegiment& regiment : guess_army(view, memory, seat, random))
            add_regiment(battle, regiment, spec_of_enemy(view, memory, regiment), seed);
    }
    begin(battle);
    resume_melees(battle);
    battle.events.clear();
    return battle;
}

}  // namespace sandtable::battle::marshal
