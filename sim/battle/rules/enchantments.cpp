#include "sim/battle/rules/enchantments.hpp"

#include <algorithm>

namespace sandtable::battle {
namespace {

/// A cap, because a rules file may let many spells apply to one regiment.
constexpr Ratio max_enchantment_factor = 10000_percent;

}  // namespace

Ratio enchantment_factor(const Battle& battle, const Regiment& regiment, Ratio Spell::* factor) {
    Ratio product = 100_percent;
    for (const Enchantment& enchantment : regiment.enchantments)
        product = std::min(product * battle.rules->spells[enchantment.spell].*factor, max_enchantment_factor);
    return product;
}

}  // namespace sandtable::battle
