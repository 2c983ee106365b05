#pragma once

#include "app/render/mesh_builder.hpp"
#include "app/scene/terrain_visual.hpp"
#include "app/scene/unit_style.hpp"

namespace sandtable::app {

/// Each mesh stands on the origin. A figure faces along x, and is a little oversized to be recognisable from afar.
[[nodiscard]] MeshBuilder build_figure_mesh(UnitShape shape, MeshDetail detail);
[[nodiscard]] MeshBuilder build_scenery_mesh(SceneryObject::Kind kind, MeshDetail detail);

}  // namespace sandtable::app
