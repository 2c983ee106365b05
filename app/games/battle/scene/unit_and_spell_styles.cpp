#include "app/games/battle/scene/unit_and_spell_styles.hpp"

namespace sandtable::app {

UnitShape shape_of(const battle::UnitType& type) {
    if (type.mounted) return type.armour >= 30_percent ? UnitShape::lance : UnitShape::horse;
    if (!type.spells.empty()) return UnitShape::staff;
    if (type.bows) return UnitShape::bow;
    if (type.spears) return UnitShape::spear;
    return type.armour_piercing ? UnitShape::axe : UnitShape::sword;
}

SpellStyle style_of(const battle::Spell& spell) {
    if (spell.hostile) return spell.health < battle::Health{} ? SpellStyle::fire : SpellStyle::dread;
    if (spell.damage_taken < 100_percent) return SpellStyle::shield;
    return spell.speed > 100_percent ? SpellStyle::wind : SpellStyle::healing;
}

}  // namespace sandtable::app
