#pragma once

#include "app/render/mesh_builder.hpp"
#include "app/scene/terrain_visual.hpp"
#include "app/scene/unit_style.hpp"

namespace sandtable::app {

/// Each stands on the origin. A figure faces along x, and is a little larger than life so that it reads from afar.
[[nodiscard]] MeshBuilder sculpt_figure(UnitShape arm, Detail detail);
[[nodiscard]] MeshBuilder sculpt_scenery(Scenery::Kind kind, Detail detail);

}  // namespace sandtable::app
