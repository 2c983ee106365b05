#pragma once

#include <functional>

#include "app/games/battle/scene/battle_scene.hpp"
#include "app/shell/panels/ground_painter.hpp"

namespace sandtable::app {

/// Draws each goal's place with its progress, and a ring round each goal's regiment that is in sight. The caller must
/// draw the painter's tags afterwards.
void draw_goal_overlay(GroundPainter& ground, const BattleScene& scene);

/// The same on the minimap. `pixel_of` maps a place to the minimap.
void draw_minimap_goals(const ui::Painter& painter, const BattleScene& scene,
                        const std::function<glm::vec2(glm::vec2)>& pixel_of);

}  // namespace sandtable::app
