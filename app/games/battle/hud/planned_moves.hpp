#pragma once

#include "app/shell/match_controller.hpp"

namespace sandtable::app {

/// Draws the orders that agents have just given as bold arrows, with their reasons. In lockstep they stay for as long
/// as the turn waits. It draws nothing for a low camera, or unless the user may see every army, and then only what the
/// viewport's view knows.
void draw_planned_moves(const Viewport& viewport, const MatchController& controller, std::vector<Rect> taken);

}  // namespace sandtable::app
