#pragma once

#include <vector>

#include "app/games/battle/scene/battle_scene.hpp"
#include "app/render/sprite_pass.hpp"
#include "app/scene/viewport.hpp"

namespace sandtable::app {

/// From 0 to 1. A regiment has no tray while it flees, or where the tray would lie over water.
[[nodiscard]] float tray_opacity(const RegimentVisual& visual, const TerrainVisual& terrain);

/// The decals under the figures: each regiment's tray.
[[nodiscard]] std::vector<Sprite> ground_decals(const BattleScene& scene);

/// Adds a soft shadow for each figure, or one for a whole regiment that has fewer than `fine_mesh_threshold` pixels to
/// the metre.
void add_blob_shadows(std::vector<Sprite>& decals, const Viewport& viewport, float fine_mesh_threshold);

}  // namespace sandtable::app
