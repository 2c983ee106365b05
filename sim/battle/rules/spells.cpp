#include "sim/battle/rules/spells.hpp"

#include "sim/battle/rules/orders.hpp"
#include "sim/battle/rules/phases.hpp"
#include "sim/battle/rules/report.hpp"

namespace sandtable::battle {
namespace {

void release(Battle& battle, Regiment& caster, Regiment& target, SpellIndex index) {
    const Spell& spell = battle.rules->spells[index];
    (spell.health < Health{} ? target.toll.harm : target.toll.healing) += abs(spell.health);
    target.toll.morale += spell.morale;
    if (spell.duration > 0_s) {
        // Cast again, a spell lasts longer but grows no stronger.
        std::erase_if(target.enchantments, [&](const Enchantment& earlier) { return earlier.spell == index; });
        target.enchantments.push_back({index, battle.time + spell.duration});
    }
    Event event = deed(EventKind::spell, caster, &target);
    event.spell = index;
    tell_witnesses(battle, std::move(event));
    show_effect(battle, caster, target, index);

    caster.spell_ready_at = battle.time + spell.cooldown;
    caster.intent = {};
    drop_order(caster);
}

}  // namespace

Ratio enchanted(const Battle& battle, const Regiment& regiment, Ratio Spell::* factor) {
    Ratio product = 100_percent;
    for (const Enchantment& enchantment : regiment.enchantments)
        product = product * battle.rules->spells[enchantment.spell].*factor;
    return product;
}

void cast_spells(Battle& battle) {
    for (Regiment& regiment : battle.regiments) {
        std::erase_if(regiment.enchantments,
                      [&](const Enchantment& enchantment) { return enchantment.until <= battle.time; });
        if (!regiment.order || regiment.order->kind != OrderKind::cast) continue;
        Regiment& target = battle[regiment.order->target];
        const bool casting =
            regiment.intent.casts && battle.time > regiment.spell_ready_at && target.seen_by.has(regiment.id.seat);
        regiment.casting_for = casting ? regiment.casting_for + 1_ticks : 0_s;
        const SpellIndex spell = regiment.order->spell;
        if (casting && regiment.casting_for >= battle.rules->spells[spell].casting_time)
            release(battle, regiment, target, spell);
    }
}

}  // namespace sandtable::battle
