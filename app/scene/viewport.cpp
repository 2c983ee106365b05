#include "app/scene/viewport.hpp"

#include <glm/common.hpp>

namespace sandtable::app {

Rect Viewport::bounds_of(const RegimentVisual& troop) const {
    const glm::vec2 middle = pixel_of(troop.footprint.centre);
    Rect bounds{middle, middle};
    for (const glm::vec2 corner : troop.footprint.corners()) {
        for (const float lift : {0.0F, troop.is_mounted() ? 3.0F : 2.2F}) {
            const glm::vec2 pixel = pixel_of(corner, lift);
            bounds = {glm::min(bounds.low, pixel), glm::max(bounds.high, pixel)};
        }
    }
    return bounds;
}

glm::vec2 Viewport::ground_under(glm::vec2 pixel) const {
    return camera.ground_under(pixel, [this](glm::vec2 place) { return scene->height_at(place); });
}

}  // namespace sandtable::app
