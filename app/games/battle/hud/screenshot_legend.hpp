#pragma once

#include "app/games/battle/scene/battle_scene.hpp"
#include "app/scene/viewport.hpp"
#include "sim/match/room_status.hpp"

// The grid and the legend that let an agent read a screenshot as a map.

namespace sandtable::app {

/// Draws faint grid lines across the field, with their coordinates on the table's frame.
void draw_metre_grid(const Viewport& viewport);
/// Lists each army's visible regiments and their positions, in two columns, with a key to the ground.
void draw_regiment_legend(Rect left, Rect right, const match::RoomStatus& status, const BattleScene& scene);

}  // namespace sandtable::app
