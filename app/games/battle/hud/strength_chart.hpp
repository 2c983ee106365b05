#pragma once

#include "app/games/battle/scene/battle_scene.hpp"
#include "app/ui/painter.hpp"

namespace sandtable::app {

/// Draws a curve for each team whose strength the viewer knows, from the start of the battle to `span`.
void draw_strength_chart(const ui::Painter& painter, const Rect& box, const BattleStats& stats,
                         const battle::View& view, Ticks span);

}  // namespace sandtable::app
