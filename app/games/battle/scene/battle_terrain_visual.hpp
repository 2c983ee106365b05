#pragma once

#include "app/scene/terrain_visual.hpp"
#include "sim/battle/model/battlefield.hpp"

namespace sandtable::app {

/// The battlefield as it is drawn. Returns `known` if that shows the same terrain.
[[nodiscard]] std::shared_ptr<const TerrainVisual> terrain_of(const battle::Battlefield& field,
                                                              const std::shared_ptr<const TerrainVisual>& known);

}  // namespace sandtable::app
