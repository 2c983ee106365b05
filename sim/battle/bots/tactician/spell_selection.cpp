// Spells are chosen by their numbers, not their names, so that spells from a custom rules file are used well too.

#include "sim/battle/bots/tactician/spell_selection.hpp"

#include <algorithm>

#include "sim/battle/bots/tactician/tasks.hpp"
#include "sim/battle/model/facing_arc.hpp"

namespace sandtable::battle::tactics {
namespace {

/// A spell's worth, in thousandths of an army point.
using Worth = std::int64_t;

/// A caster looks for a target this long before its spell is ready.
constexpr Ticks cast_lookahead = 2_s;
constexpr Length longest_walk_to_cast = 12_m;
/// With an enemy this near, a better target may come at any moment, and a cheap spell would waste the cooldown.
constexpr Length enemy_at_hand = 45_m;
constexpr std::int64_t least_worth_near_the_enemy = 12'000;
constexpr std::int64_t least_worth_in_a_lull = 8'000;

/// What a change in health is worth, on top of the morale that goes with it. Rear ranks only replace the fallen, so
/// their health is worth less than that of models who all strike or shoot.
constexpr Ratio health_of_rear_ranks = 15_percent;
constexpr Ratio health_of_fighting_models = 50_percent;
/// Morale counts for more where it is about to decide a melee.
constexpr Ratio worth_in_a_fight = 300_percent;
/// Morale given to a friend does not hasten a break, which frees regiments and panics the enemy's neighbours.
constexpr Ratio worth_of_defence = 80_percent;
/// An enemy that the melee will break this soon needs no spell.
constexpr Ticks breaks_anyway = 6_s;
/// The extra worth of breaking an enemy at once, as a share of its points.
constexpr Ratio worth_of_a_break = 15_percent;
/// The worth of catching a runaway before it rallies, as a share of its points.
constexpr Ratio worth_of_a_catch = 20_percent;
/// The worth of a second gained on a march, or taken from an enemy's.
constexpr Morale worth_of_a_second_marched{400};
/// A free enemy this near, and heading for a regiment, is about to strike it.
constexpr Length about_to_strike = 16_m;

Worth in_points(const UnitType& type, Morale morale) {
    return Worth{morale.count} * type.points * 1000 / type.morale.count;
}

Worth times(Worth worth, Ratio factor) {
    return worth * factor.count / 1000;
}

/// The morale lost over `duration` at `rate` a second, by a regiment that has `left` to lose.
Morale lost_over(Morale rate, Ticks duration, Morale left) {
    return {
        static_cast<std::int32_t>(std::min(Worth{rate.count} * duration.count / ticks_per_second, Worth{left.count}))};
}

/// The lasting worth of some of a regiment's health, in morale.
Morale worth_of_health(const WorldModel& world, const RegimentInfo& unit, Health health) {
    const bool all_fight = unit.role == UnitRole::bows || unit.regiment->models <= unit.type->front * 3 / 2;
    return world.rules().morale.loss_for(health, *unit.type) *
           (all_fight ? health_of_fighting_models : health_of_rear_ranks);
}

/// `WorldModel::pressure`, with the extra damage of a blow on the flank or rear.
Morale pressure_from_its_side(const WorldModel& world, const RegimentInfo& striker, const RegimentInfo& target) {
    const MeleeRules& melee = world.rules().melee;
    const Arc arc = arc_struck(target.regiment->pose, striker.place);
    const Morale pressure = world.pressure(striker, target);
    return arc == Arc::front ? pressure : pressure * (arc == Arc::flank ? melee.flank_damage : melee.rear_damage);
}

/// The morale that a friend will lose each second to the enemies that strike it or are about to.
Morale threat_to(const WorldModel& world, const RegimentInfo& unit) {
    Worth rate = 0;
    for (const RegimentInfo& foe : world.foes) {
        if (foe.opponent == &unit) {
            rate += pressure_from_its_side(world, foe, unit).count;
        } else if (foe.is_free() && within(foe.place, unit.place, about_to_strike) && heads_for(foe, unit.place)) {
            rate += pressure_from_its_side(world, foe, unit).count / 2;
        }
    }
    return {static_cast<std::int32_t>(std::min(rate, Worth{100'000'000}))};
}

Worth worth_of_hostile_spell(const WorldModel& world, SpellIndex index, const RegimentInfo& foe) {
    const Spell& spell = world.rules().spells[index];
    Morale lost = world.rules().morale.loss_for(-spell.health, *foe.type) - spell.morale;
    if (spell.duration > 0_s && std::ranges::count(foe.regiment->enchantments, index) == 0) {
        lost += lost_over(foe.morale_loss_rate, spell.duration, foe.morale_left) * (spell.damage_taken - 100_percent);
        if (foe.is_free())
            lost +=
                worth_of_a_second_marched * ((spell.duration - spell.duration * spell.speed) / ticks_per_second).count;
    }
    const Morale left = foe.morale_left - lost_over(foe.morale_loss_rate, breaks_anyway, foe.morale_left);
    Worth worth = in_points(*foe.type, std::min(lost, left));
    if (lost >= left && left > Morale{}) worth += in_points(*foe.type, foe.type->morale * worth_of_a_break);
    worth += in_points(*foe.type, worth_of_health(world, foe, -spell.health));
    if (foe.opponent != nullptr) worth = foe.opponent->own != nullptr ? times(worth, worth_in_a_fight) : worth / 2;
    return worth + times(worth, (100_percent - foe.regiment->morale) / 2);
}

/// What a friend gains by marching at `speed`: it joins a melee sooner, catches a runaway, or ends a march.
Worth worth_of_speed(const WorldModel& world, const Spell& spell, const RegimentInfo& unit) {
    if (unit.opponent != nullptr || unit.own->route.empty()) return 0;
    const auto seconds_saved = [&](Point goal) {
        const Ticks march = std::min(time_over(distance(unit.place, goal), *unit.type), spell.duration * spell.speed);
        return std::max(march - spell.casting_time - (march - spell.casting_time) / spell.speed, 0_s);
    };
    for (const VisibleRegiment* runaway : world.fleeing_foes) {
        if (target_of(unit.own->order) != runaway->id || runaway->has_rallied || !unit.fights_by_hand()) continue;
        const UnitType& type = world.view().type_of(*runaway);
        const Length flight = type.speed * world.rules().morale.flight_speed;
        const bool catches_up = unit.type->speed <= flight && unit.type->speed * spell.speed >= flight * 90_percent;
        return catches_up ? in_points(type, type.morale * worth_of_a_catch) : 0;
    }
    for (const RegimentInfo& foe : world.foes) {
        if (foe.opponent == nullptr || !unit.fights_by_hand() || !unit.is_attacking(foe)) continue;
        const Morale rate =
            world.pressure(unit, foe) * world.rules().melee.flank_damage + world.rules().morale.flank_drain;
        return times(in_points(*foe.type, lost_over(rate, seconds_saved(foe.place), foe.morale_left)),
                     worth_in_a_fight);
    }
    // A regiment that is told to keep pace with others gains nothing.
    if (unit.own->order && unit.own->order->max_speed()) return 0;
    return in_points(*unit.type,
                     lost_over(worth_of_a_second_marched, seconds_saved(unit.own->route.back()), unit.morale_left));
}

Worth worth_of_friendly_spell(const WorldModel& world, SpellIndex index, const RegimentInfo& unit) {
    const Spell& spell = world.rules().spells[index];
    const Health healed = std::min(spell.health, unit.type->full_health() * (100_percent - unit.regiment->health));
    Morale gain = std::min(spell.morale, unit.type->morale - unit.morale_left) + worth_of_health(world, unit, healed);
    const bool takes_hold = spell.duration > 0_s && std::ranges::count(unit.regiment->enchantments, index) == 0;
    if (takes_hold && spell.damage_taken < 100_percent) {
        // A regiment that is struck more softly also lasts longer, so the spell has more blows to soften.
        const Morale can_take = unit.morale_left / std::max(spell.damage_taken, 10_percent);
        gain += lost_over(threat_to(world, unit), spell.duration, can_take) * (100_percent - spell.damage_taken) *
                (100_percent + health_of_rear_ranks);
    }
    Worth worth = times(in_points(*unit.type, gain), worth_of_defence);
    if (unit.opponent != nullptr) worth = times(worth, worth_in_a_fight);
    worth += times(worth, (100_percent - unit.regiment->morale) / 2);
    return takes_hold && spell.speed > 100_percent ? worth + worth_of_speed(world, spell, unit) : worth;
}

/// Until it has seen the enemy, an army expects it soon.
Worth least_worth_for(const WorldModel& world, const RegimentInfo& caster) {
    const auto is_at_hand = [&](const RegimentInfo& foe) { return within(foe.place, caster.place, enemy_at_hand); };
    const bool has_met = !world.view().remembered.empty() || !world.fleeing_foes.empty();
    return !has_met || std::ranges::any_of(world.foes, is_at_hand) ? least_worth_near_the_enemy : least_worth_in_a_lull;
}

}  // namespace

bool has_spell_ready(const RegimentInfo& unit) {
    return !unit.type->spells.empty() && unit.own->spell_ready_in <= cast_lookahead;
}

bool is_casting(const RegimentInfo& unit) {
    return unit.regiment->activity == Activity::casting && unit.order<CastOrder>() != nullptr;
}

std::optional<SpellChoice> best_spell(const WorldModel& world, const RegimentInfo& caster, Length longest_walk) {
    const auto* order = caster.order<CastOrder>();
    Worth most = least_worth_for(world, caster);
    std::optional<SpellChoice> best;
    const auto consider = [&](SpellIndex index, const RegimentInfo& target) {
        const Spell& spell = world.rules().spells[index];
        if (!within(caster.place, target.place, spell.range + longest_walk)) return;
        Worth worth = spell.hostile ? worth_of_hostile_spell(world, index, target)
                                    : worth_of_friendly_spell(world, index, target);
        if (order != nullptr && order->spell == index && order->target == target.regiment->id) worth *= 2;
        if (worth <= most) return;
        if (!within(caster.place, target.place, spell.range) || !world.field().line_is_open(caster.place, target.place))
            worth = longest_walk > 0_m ? worth * 2 / 3 : 0;
        if (worth <= most) return;
        most = worth;
        best = {index, target.regiment->id};
    };
    for (const SpellIndex index : caster.type->spells) {
        const bool hostile = world.rules().spells[index].hostile;
        for (const RegimentInfo& target : hostile ? world.foes : world.friends) consider(index, target);
        if (hostile) continue;
        for (const RegimentInfo& ally : world.allies) consider(index, ally);
    }
    return best;
}

void cast_spells(const BotContext& context) {
    for (RegimentInfo& caster : context.world.friends) {
        if (!has_spell_ready(caster)) continue;
        if (is_casting(caster)) caster.has_task = true;
        if (caster.has_task) continue;
        const bool may_walk = caster.opponent == nullptr && context.plan.stance == Stance::fight;
        if (const auto choice = best_spell(context.world, caster, may_walk ? longest_walk_to_cast : 0_m))
            context.orders.cast(caster, context.world.rules(), choice->spell, choice->target);
    }
}

}  // namespace sandtable::battle::tactics
