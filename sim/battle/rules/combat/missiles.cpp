#include "sim/battle/rules/combat/missiles.hpp"

#include "sim/battle/rules/event_reporting.hpp"

namespace sandtable::battle {
namespace {

Blow volley_at(const Battle& battle, Regiment& archers, const Regiment& target) {
    const BowRules& bows = battle.rules->bows;
    int hits = 0;
    for (int model = archers.models(); model > 0; --model) hits += archers.random.chance(bows.hit_chance) ? 1 : 0;
    Modifiers by = unmodified();
    by[Modifier::armour] = battle.rules->melee.past_armour(*archers.type, *target.type);
    if (target.ground_type.woods || target.opponent) by[Modifier::cover] = bows.into_cover;
    return {archers.id, target.id, Weapon::arrows, hits, archers.type->bow.damage, by, battle.time + arrow_flight};
}

}  // namespace

void shoot_volleys(Battle& battle) {
    for (Regiment& archers : battle.active()) {
        if (!archers.intent.ranged_target || archers.intent.casts) continue;
        if (archers.opponent || battle.time < archers.reloaded_at) continue;
        const Regiment& target = battle.regiments[*archers.intent.ranged_target];
        if (!archers.sees_enemy(target)) continue;
        archers.reloaded_at = battle.time + archers.type->bow.reload;
        battle.blows.push_back(volley_at(battle, archers, target));
        emit_to_witnesses(battle, make_event(EventKind::volley, archers, &target));
        show_effect(battle, archers, target, std::nullopt);
    }
}

}  // namespace sandtable::battle
