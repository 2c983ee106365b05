#pragma once

#include "app/scene/scene.hpp"
#include "app/ui/painter.hpp"

namespace sandtable::app {

/// A curve for each army whose strength the scene's viewer knows, from the start of the battle to `span`.
void draw_strength_chart(const ui::Painter& painter, const Rect& box, const Scene& scene, Ticks span);

}  // namespace sandtable::app
