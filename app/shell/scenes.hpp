#pragma once

#include <memory>
#include <vector>

#include "app/scene/scene.hpp"
#include "app/shell/stats_history.hpp"

namespace sandtable::app {

/// One for each seat, and last the spectator's.
using Scenes = std::vector<std::shared_ptr<Scene>>;

/// Of whichever game the outlook holds, standing still. `known` is used again if it is the same land.
[[nodiscard]] std::shared_ptr<Scene> scene_for(const match::PlayerSnapshot& player_snapshot,
                                               std::shared_ptr<const TerrainVisual> known, BattleStats past = {});
[[nodiscard]] Scenes scenes_of(const match::RoomSnapshot& snapshot, const Chronicles& past,
                               std::shared_ptr<const TerrainVisual> known);

}  // namespace sandtable::app
