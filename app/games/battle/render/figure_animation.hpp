#pragma once

#include "app/games/battle/scene/battle_scene.hpp"
#include "app/render/model_pass.hpp"

namespace sandtable::app {

/// Fills the pass with the viewport's scenery, its figures and its standards, each posed for what it is doing.
void pose_regiments(ModelPass& models, const Viewport& viewport, float fine_mesh_threshold);

/// The ground's height and slope at a place, as `ModelLook` takes them.
[[nodiscard]] glm::vec3 ground_under_model(const TerrainVisual& terrain, glm::vec2 place);

/// The seconds after its regiment's volley at which an archer looses his arrow.
[[nodiscard]] float loose_delay(int archer);

/// How far a man's hips sink as he tips over by `tilt`.
[[nodiscard]] inline float hip_drop(float tilt) {
    return (hip_height - 0.24F) * (1 - std::cos(tilt));
}

}  // namespace sandtable::app
