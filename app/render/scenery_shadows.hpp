#pragma once

#include "app/render/sprite_pass.hpp"

namespace sandtable::app {

/// The sprites that are baked into the ground's texture under the scenery.
[[nodiscard]] std::vector<Sprite> shadows_of_scenery(const TerrainVisual& terrain);

}  // namespace sandtable::app
