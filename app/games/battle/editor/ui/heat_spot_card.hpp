#pragma once

#include "app/games/battle/editor/playtest/playtest_lab.hpp"

namespace sandtable::app {

/// Marks the picked spot on the field, and lists its games beside it, within `safe_area`. A click opens one.
void draw_heat_spot(const Rect& safe_area, const Viewport& viewport, PlaytestLab& lab);

}  // namespace sandtable::app
