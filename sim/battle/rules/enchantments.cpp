#include "sim/battle/rules/enchantments.hpp"

#include <algorithm>

namespace sandtable::battle {
namespace {

/// However many spells a rules file lets lie on one regiment.
constexpr Ratio strongest_enchantment = 10000_percent;

}  // namespace

Ratio enchanted(const Battle& battle, const Regiment& regiment, Ratio Spell::* factor) {
    Ratio product = 100_percent;
    for (const Enchantment& enchantment : regiment.enchantments)
        product = std::min(product * battle.rules->spells[enchantment.spell].*factor, strongest_enchantment);
    return product;
}

}  // namespace sandtable::battle
