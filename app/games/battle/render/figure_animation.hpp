#pragma once

#include "app/render/model_pass.hpp"

namespace sandtable::app {

/// Fills the pass with the scenery and every figure of a battle's viewport, posed for what its regiment is doing.
void pose_regiments(ModelPass& models, const Viewport& viewport, float fine_mesh_threshold);

}  // namespace sandtable::app
