// Spells are chosen by their numbers, not their names, so that spells from a custom rules file are used well too.

#include <algorithm>

#include "sim/battle/bots/tactician/tasks.hpp"

namespace sandtable::battle::tactics {
namespace {

/// A caster looks for a target this long before its spell is ready.
constexpr Ticks cast_lookahead = 2_s;
/// A spell worth less than this does not justify its cooldown. In thousandths of an army point.
constexpr std::int64_t least_worth = 5'000;

/// Delaying an enemy or speeding up a friend is worth about one point of morale per second.
constexpr Morale worth_of_a_tick{100};

/// Converts some of a regiment's morale to thousandths of an army point.
std::int64_t in_points(const RegimentInfo& unit, std::int64_t morale) {
    return morale * unit.type->points * 1000 / unit.type->morale.count;
}

std::int64_t worth_of_hostile_spell(const BotContext& context, const Spell& spell, const RegimentInfo& foe) {
    const Morale by_harm = context.world.rules().morale.loss_for(-spell.health, *foe.type);
    const std::int64_t expected_loss =
        std::int64_t{foe.morale_loss_rate.count} * spell.duration.count / ticks_per_second;
    const Morale by_weakness{
        static_cast<std::int32_t>(std::clamp(expected_loss * (spell.damage_taken - 100_percent).count / 1000,
                                             std::int64_t{0}, std::int64_t{foe.morale_left.count}))};
    const Morale by_delay =
        foe.is_free() ? worth_of_a_tick * std::max(spell.duration - spell.duration * spell.speed, 0_s).count : Morale{};
    const Morale lost = by_harm + by_weakness + by_delay - spell.morale;
    std::int64_t worth =
        in_points(foe, std::min(lost, foe.morale_left).count + (by_harm * context.weights.lasting_harm).count);
    // A spell is worth more if it breaks the enemy at once, or if the army is in melee with that enemy.
    if (lost >= foe.morale_left) worth += in_points(foe, (foe.type->morale * context.weights.worth_of_a_break).count);
    if (foe.attackers > 0 && foe.opponent != nullptr) worth = worth * context.weights.worth_in_a_fight.count / 1000;
    if (foe.opponent != nullptr && foe.opponent->own == nullptr) worth /= 2;
    return worth + worth * (100_percent - foe.regiment->morale).count / 2000;
}

std::int64_t worth_of_friendly_spell(const BotContext& context, SpellIndex index, const RegimentInfo& unit) {
    const Spell& spell = context.world.rules().spells[index];
    if (std::ranges::count(unit.regiment->enchantments, index) > 0) return 0;
    const Health healed = std::min(spell.health, unit.type->full_health() * (100_percent - unit.regiment->health));
    std::int64_t gain =
        std::min(spell.morale, unit.type->morale - unit.morale_left).count +
        (context.world.rules().morale.loss_for(healed, *unit.type) * context.weights.lasting_harm).count;
    const std::int64_t expected_loss =
        std::min(std::int64_t{unit.morale_loss_rate.count} * spell.duration.count / ticks_per_second,
                 std::int64_t{unit.morale_left.count});
    gain += expected_loss * (100_percent - spell.damage_taken).count / 1000 * 3 / 2;
    if (unit.opponent != nullptr) gain = gain * context.weights.worth_in_a_fight.count / 1000;

    const auto& route = unit.own->route;
    if (spell.speed > 100_percent && unit.is_free() && !route.empty() && context.plan.stance == Stance::fight) {
        const Ticks march = std::min(time_over(distance(unit.place, route.back()), *unit.type), spell.duration);
        gain += std::int64_t{(march - march / spell.speed).count} * worth_of_a_tick.count;
    }
    return in_points(unit, gain) * context.weights.friendly_spell_worth.count / 1000;
}

void choose_spell(const BotContext& context, RegimentInfo& caster) {
    const WorldModel& world = context.world;
    const auto* order = caster.order<CastOrder>();
    std::int64_t most = least_worth;
    std::optional<std::pair<SpellIndex, const RegimentInfo*>> best;
    const auto consider = [&](SpellIndex index, const RegimentInfo& target, Length reach) {
        const Spell& spell = world.rules().spells[index];
        if (!within(caster.place, target.place, reach)) return;
        std::int64_t worth = spell.hostile ? worth_of_hostile_spell(context, spell, target)
                                           : worth_of_friendly_spell(context, index, target);
        if (order != nullptr && order->spell == index && order->target == target.regiment->id) worth *= 2;
        if (worth <= most) return;
        if (!within(caster.place, target.place, spell.range) || !world.field().line_is_open(caster.place, target.place))
            worth = worth * 2 / 3;
        if (worth <= most) return;
        most = worth;
        best = {index, &target};
    };
    const bool may_walk = caster.opponent == nullptr && context.plan.stance == Stance::fight;
    for (const SpellIndex index : caster.type->spells) {
        const Spell& spell = world.rules().spells[index];
        const Length reach = spell.range + (may_walk ? context.weights.longest_walk_to_cast : 0_m);
        for (const RegimentInfo& target : spell.hostile ? world.foes : world.friends) consider(index, target, reach);
        if (spell.hostile) continue;
        for (const RegimentInfo& ally : world.allies) consider(index, ally, reach);
    }
    if (best) context.orders.cast(caster, world.rules(), best->first, best->second->regiment->id);
}

}  // namespace

void cast_spells(const BotContext& context) {
    for (RegimentInfo& caster : context.world.friends) {
        if (caster.type->spells.empty() || caster.own->spell_ready_in > cast_lookahead) continue;
        if (caster.regiment->activity == Activity::casting && caster.order<CastOrder>() != nullptr) {
            caster.has_task = true;
        } else if (!caster.has_task) {
            choose_spell(context, caster);
        }
    }
}

}  // namespace sandtable::battle::tactics
