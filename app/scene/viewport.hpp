#pragma once

#include <memory>

#include "app/input/camera.hpp"
#include "app/scene/scene.hpp"

namespace sandtable::app {

/// One viewer's scene, seen by a camera in one part of the window.
struct Viewport {
    std::shared_ptr<const Scene> scene;
    Camera camera;
    Rect area;

    /// The pixel of a point on the ground. It is far off the screen for a point behind the camera.
    [[nodiscard]] glm::vec2 pixel_of(glm::vec2 place, float lift = 0) const {
        return camera.to_screen({place, scene->height_at(place) + lift}).value_or(glm::vec2(-1e4F, 1e4F));
    }

    [[nodiscard]] glm::vec2 ground_under(glm::vec2 pixel) const {
        return camera.ground_under(pixel, [this](glm::vec2 place) { return scene->height_at(place); });
    }
};

}  // namespace sandtable::app
