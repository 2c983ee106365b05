#pragma once

#include "app/render/model_pass.hpp"

namespace sandtable::app {

/// Adds the viewport's dead, who fall and then lie still, and the arms that runaways have dropped.
void pose_remains(ModelPass& models, const Viewport& viewport, float fine_mesh_threshold);

}  // namespace sandtable::app
