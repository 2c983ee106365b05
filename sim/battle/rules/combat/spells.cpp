#include "sim/battle/rules/combat/spells.hpp"

#include "sim/battle/rules/event_reporting.hpp"

namespace sandtable::battle {
namespace {

void release(Battle& battle, Regiment& caster, Regiment& target, SpellIndex index, bool repeats) {
    const Spell& spell = battle.rules->spells[index];
    if (spell.health < Health{}) {
        battle.blows.push_back({caster.id, target.id, Weapon::spell, 1, -spell.health, unmodified(), battle.time});
    } else {
        target.pending.healing += spell.health;
    }
    target.pending.morale[MoraleCause::spells] += spell.morale;
    if (spell.duration > 0_s) {
        // Casting a spell again extends it, but does not stack it.
        std::erase_if(target.enchantments, [&](const Enchantment& earlier) { return earlier.spell == index; });
        target.enchantments.push_back({index, battle.time + spell.duration});
    }
    Event event = make_event(EventKind::spell, caster, &target);
    event.spell = index;
    emit_to_witnesses(battle, std::move(event));
    show_effect(battle, caster, target, index);

    caster.spell_ready_at = battle.time + spell.cooldown;
    caster.intent = {};
    caster.casting_for = 0_s;
    caster.progress.can_give_way = true;
    if (!repeats) caster.finish_order();
}

bool would_change(const Spell& spell, const Regiment& target) {
    const bool harms_or_heals =
        spell.health < Health{} || (spell.health > Health{} && target.health < target.type->full_health());
    const bool changes_morale =
        spell.morale < Morale{} || (spell.morale > Morale{} && target.morale < target.type->morale);
    // A fleeing regiment's morale cannot change.
    return harms_or_heals || (changes_morale && target.steady()) || spell.duration > 0_s;
}

void withhold(Battle& battle, Regiment& caster, const Regiment& target, SpellIndex spell, bool repeats) {
    // A repeated spell that has routed its target has not failed.
    Event event = make_event(repeats ? EventKind::target_fled : EventKind::spell_withheld, caster, &target);
    event.spell = spell;
    event.cause = target.fleeing() ? EventCause::target_fleeing : EventCause::target_unhurt;
    caster.intent = {};
    end_order(battle, caster, std::move(event));
}

}  // namespace

void cast_spells(Battle& battle) {
    for (Regiment& regiment : battle.active()) {
        std::erase_if(regiment.enchantments,
                      [&](const Enchantment& enchantment) { return enchantment.until <= battle.time; });
        const auto* cast = order_as<CastOrder>(regiment.order);
        if (cast == nullptr) continue;
        Regiment& target = battle[cast->target];
        // A repeated spell that would do nothing is kept until it is needed.
        const bool is_kept = cast->repeat && regiment.intent.casts && target.steady() &&
                             target.seen_by.has(regiment.id.seat) &&
                             !would_change(battle.rules->spells[cast->spell], target);
        regiment.progress.can_give_way = regiment.progress.can_give_way || is_kept;
        const bool casting = !is_kept && regiment.intent.casts && target.on_field() &&
                             battle.time > regiment.spell_ready_at && target.seen_by.has(regiment.id.seat);
        regiment.casting_for = casting ? regiment.casting_for + 1_ticks : 0_s;
        const SpellIndex spell = cast->spell;
        const bool due = casting && regiment.casting_for >= battle.rules->spells[spell].casting_time;
        // An unhurt friend may be hurt before the spell is due, so the caster waits. A flight lasts too long to wait
        // for.
        const bool seen_fleeing = target.fleeing() && target.seen_by.has(regiment.id.seat);
        if ((due || seen_fleeing) && !would_change(battle.rules->spells[spell], target)) {
            withhold(battle, regiment, target, spell, cast->repeat);
        } else if (due) {
            release(battle, regiment, target, spell, cast->repeat);
        }
    }
}

}  // namespace sandtable::battle
