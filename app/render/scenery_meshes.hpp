#pragma once

#include "app/render/mesh_builder.hpp"
#include "app/scene/terrain_visual.hpp"

namespace sandtable::app {

/// The mesh stands on the origin.
[[nodiscard]] MeshBuilder build_scenery_mesh(SceneryObject::Kind kind, MeshDetail detail);

}  // namespace sandtable::app
