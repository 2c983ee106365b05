#pragma once

#include "app/games/battle/scene/battle_scene.hpp"
#include "app/scene/viewport.hpp"
#include "sim/match/room_status.hpp"

// What lets a model read a picture of the field as a map.

namespace sandtable::app {

/// Faint lines across the field, with their metres round the table.
void draw_metre_grid(const Viewport& viewport);
/// Each army's regiments in the picture, with their places, shared between the two columns.
void draw_regiment_legend(Rect left, Rect right, const match::RoomStatus& status, const BattleScene& scene);

}  // namespace sandtable::app
