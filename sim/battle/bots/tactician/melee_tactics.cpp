// How a regiment starts a melee, or receives one.

#include "sim/battle/bots/tactician/tasks.hpp"
#include "sim/battle/model/charge_ground.hpp"

namespace sandtable::battle::tactics {
namespace {

/// Nearer than this, a direct attack continues whichever side it will hit.
constexpr Length committed = 16_m;

/// Whether the regiment should go round to a pinned enemy's flank, and not attack directly.
bool should_go_round(const BotContext& context, const RegimentInfo& unit, const RegimentInfo& foe) {
    const auto* attack = unit.order<AttackOrder>();
    const bool is_going_round = unit.is_attacking(foe) && attack->side;
    if (unit.is_attacking(foe) && !is_going_round && within(unit.place, foe.place, committed)) return false;
    const bool mounted = unit.role == UnitRole::horse;
    const AngleDelta wanted = delta_degrees(mounted ? context.weights.round_mounted : context.weights.round_on_foot);
    const bool is_round = angle_between(foe.regiment->pose.facing, bearing(foe.place, unit.place)) >= wanted;
    // Cavalry rides on to where it has room to charge.
    return !is_round || (mounted && is_going_round);
}

/// The side on which horse can charge a target that marsh or stakes protect from a direct charge, if there is one.
std::optional<AttackSide> side_with_firm_ground(const BotContext& context, const RegimentInfo& unit,
                                                const RegimentInfo& foe) {
    const Battlefield& field = context.world.field();
    if (unit.role != UnitRole::horse || (field.marshes().empty() && field.stakes().empty())) return std::nullopt;
    const auto is_good = [&](Direction side) {
        return !ground_spoils_charge(field, {foe.place + side * committed, foe.place});
    };
    const Direction forward = direction_of(foe.regiment->pose.facing);
    // On the way round, the direct line soon looks good, but a charge from there would curve back into the stakes.
    const auto* attack = unit.order<AttackOrder>();
    if (unit.is_attacking(foe) && attack->side && !is_good(forward)) return attack->side;
    if (!ground_spoils_charge(field, {unit.place, foe.place})) return std::nullopt;
    if (is_good(forward.left()) && is_good(-forward.left())) return AttackSide::flank;
    return is_good(-forward) ? std::optional(AttackSide::rear) : std::nullopt;
}

}  // namespace

void attack_or_flank(const BotContext& context, RegimentInfo& unit, const RegimentInfo& foe) {
    const RegimentId target = foe.regiment->id;
    context.choice_of(unit).target = target;
    if (const auto side = side_with_firm_ground(context, unit, foe))
        return context.orders.attack(unit, target, "Charge on firm ground", side);
    if (foe.opponent == nullptr) return context.orders.attack(unit, target, "Best match-up");
    if (should_go_round(context, unit, foe))
        return context.orders.attack(unit, target, "Outflank it", AttackSide::flank);
    context.orders.attack(unit, target, "Join the melee");
}

void brace_spears(const BotContext& context) {
    for (RegimentInfo& unit : context.world.friends) {
        if (!unit.type->spears || !unit.is_free()) continue;
        const RegimentInfo* horse = nearest_of(context.world.foes, unit.place, [&](const RegimentInfo& foe) {
            return foe.type->mounted && foe.is_free() &&
                   time_over(distance(foe.place, unit.place), *foe.type) < context.weights.time_to_set_spears &&
                   heads_for(foe, unit.place);
        });
        if (horse != nullptr) context.orders.hold(unit, bearing(unit.place, horse->place), "Brace for horse");
    }
}

void keep_fighting(const BotContext& context) {
    for (RegimentInfo& unit : context.world.friends) {
        if (unit.opponent == nullptr) continue;
        // A caster can still cast while in melee.
        unit.has_task = unit.role != UnitRole::caster;
        const auto* attack = unit.order<AttackOrder>();
        const bool was_going_round = attack != nullptr && attack->side && !unit.is_attacking(*unit.opponent);
        if (unit.order<MoveOrder>() != nullptr || was_going_round)
            context.orders.attack(unit, unit.opponent->regiment->id, "Turn and fight");
    }
}

}  // namespace sandtable::battle::tactics
