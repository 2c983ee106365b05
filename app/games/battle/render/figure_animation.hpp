#pragma once

#include "app/render/model_pass.hpp"

namespace sandtable::app {

/// Fills the pass with the viewport's scenery and figures, each posed for its regiment's activity.
void pose_regiments(ModelPass& models, const Viewport& viewport, float fine_mesh_threshold);

}  // namespace sandtable::app
