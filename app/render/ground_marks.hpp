#pragma once

#include <vector>

#include "app/render/sprite_pass.hpp"
#include "app/scene/scene.hpp"

namespace sandtable::app {

/// What lies flat under the figures: the fallen, each regiment's tray, and with `blob_shadows` a shadow for each
/// figure.
[[nodiscard]] std::vector<Sprite> ground_marks(const Scene& scene, bool blob_shadows);

}  // namespace sandtable::app
