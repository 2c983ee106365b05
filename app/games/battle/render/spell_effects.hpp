#pragma once

#include "app/games/battle/render/effect_painter.hpp"
#include "app/games/battle/scene/missiles.hpp"

namespace sandtable::app {

/// A spell on its way from the caster, and then what it does where it lands.
void paint_spell(EffectPainter& painter, const Missile& missile, SpellStyle style);

/// What surrounds a regiment for as long as a spell lasts. `strength` grows from 0 to 1 as the spell takes hold.
void paint_enchantment(EffectPainter& painter, const RegimentVisual& visual, SpellStyle style, float strength);

/// The power that a caster gathers. It looks the same for every spell, since an enemy does not know which will come.
void paint_casting(EffectPainter& painter, const RegimentVisual& visual);

}  // namespace sandtable::app
