#include "sim/battle/rules/state_hash.hpp"

#include "sim/core/hash.hpp"

namespace sandtable::battle {
namespace {

/// Unit types and spells are hashed by id, because their indexes depend on the order of the keys in the rules file.
void hash_id(Hasher& hash, std::string_view id) {
    for (const char letter : id) hash.add(static_cast<unsigned char>(letter));
}

/// Replays hold the hashes, so this layout is fixed: a field that the kind lacks counts as zero. A new field need not
/// be added, since the rest of the state shows its effects.
void hash_order(Hasher& hash, const Order& order, const Rulebook& rules) {
    const RegimentId target = order.target().value_or(RegimentId{});
    const auto* defend = order.as<DefendOrder>();
    const auto* move = order.as<MoveOrder>();
    hash.add(order.kind(), order.place().value_or(Point{}), order.facing(), target.seat.index, target.number,
             defend != nullptr ? defend->radius : 0_m, move != nullptr && move->engage);
    if (const auto* cast = order.as<CastOrder>()) hash_id(hash, rules.spells[cast->spell].id);
}

}  // namespace

std::uint64_t state_hash(const Battle& battle) {
    Hasher hash;

    hash.add(battle.stage, battle.time);
    for (const Army& army : battle.armies) hash.add(army.broken, army.last_order_at);
    for (const GoalStatus& goal : battle.goals) hash.add(goal.state, goal.held_for);
    for (const Regiment& regiment : battle.regiments) {
        hash_id(hash, regiment.type->id);
        hash.add(regiment.condition, regiment.pose.position, regiment.pose.facing, regiment.health, regiment.morale,
                 regiment.has_rallied, regiment.random.state(), regiment.reloaded_at, regiment.spell_ready_at,
                 regiment.opponent, regiment.order.has_value());
        if (regiment.order) hash_order(hash, *regiment.order, *battle.rules);
        for (const Enchantment& enchantment : regiment.enchantments) {
            hash_id(hash, battle.rules->spells[enchantment.spell].id);
            hash.add(enchantment.until);
        }
    }
    return hash.value();
}

}  // namespace sandtable::battle
