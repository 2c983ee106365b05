#pragma once

#include "app/scene/unit_style.hpp"
#include "sim/battle/model/rulebook.hpp"

// Both choose by traits and not by name, so that a rules file's new unit types and spells also get a style.

namespace sandtable::app {

[[nodiscard]] UnitShape shape_of(const battle::UnitType& type);
[[nodiscard]] SpellStyle style_of(const battle::Spell& spell);

}  // namespace sandtable::app
