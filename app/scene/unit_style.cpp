#include "app/scene/unit_style.hpp"

#include "sim/battle/model/rulebook.hpp"

namespace sandtable::app {

Arm arm_of(const battle::UnitType& type) {
    if (type.mounted) return type.armour >= 30_percent ? Arm::lance : Arm::horse;
    if (!type.spells.empty()) return Arm::staff;
    if (type.bows) return Arm::bow;
    if (type.spears) return Arm::spear;
    return type.armour_piercing ? Arm::axe : Arm::sword;
}

Magic magic_of(const battle::Spell& spell) {
    if (spell.hostile) return spell.health < battle::Health{} ? Magic::fire : Magic::dread;
    if (spell.damage_taken < 100_percent) return Magic::shield;
    return spell.speed > 100_percent ? Magic::wind : Magic::healing;
}

}  // namespace sandtable::app
