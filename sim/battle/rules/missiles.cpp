#include "sim/battle/rules/phases.hpp"
#include "sim/battle/rules/report.hpp"

namespace sandtable::battle {
namespace {

Health volley_damage(const BowRules& bows, Regiment& archers, const Regiment& target) {
    int hits = 0;
    for (int model = archers.models(); model > 0; --model) hits += archers.random.chance(bows.hit_chance) ? 1 : 0;
    const bool covered = target.footing.woods || target.opponent.has_value();
    return bows.damage * hits * (100_percent - target.type->armour) * (covered ? bows.into_cover : 100_percent);
}

}  // namespace

void loose_volleys(Battle& battle) {
    for (Regiment& archers : battle.regiments) {
        if (!archers.intent.mark || archers.intent.casts) continue;
        if (archers.opponent || battle.time < archers.reloaded_at) continue;
        const Regiment& target = battle.regiments[*archers.intent.mark];
        if (!archers.faces(target)) continue;
        archers.reloaded_at = battle.time + battle.rules->bows.reload;
        battle.volleys.push_back(
            {*archers.intent.mark, volley_damage(battle.rules->bows, archers, target), battle.time + arrow_flight});
        tell_witnesses(battle, deed(EventKind::volley, archers, &target));
        show_effect(battle, archers, target, std::nullopt);
    }
    for (const Volley& volley : battle.volleys) {
        if (volley.lands_at == battle.time) battle.regiments[volley.target].toll.harm += volley.damage;
    }
    std::erase_if(battle.volleys, [&](const Volley& volley) { return volley.lands_at == battle.time; });
}

}  // namespace sandtable::battle
