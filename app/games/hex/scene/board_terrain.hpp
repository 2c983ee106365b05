#pragma once

#include "app/scene/terrain_visual.hpp"

namespace sandtable::app {

/// The ground under HexWar's board: a bed of sand, with woods and a pond in the corners.
[[nodiscard]] std::shared_ptr<const TerrainVisual> board_terrain();

}  // namespace sandtable::app
