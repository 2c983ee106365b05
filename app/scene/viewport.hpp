#pragma once

#include "app/games/battle/scene/battle_scene.hpp"
#include "app/input/camera.hpp"

namespace sandtable::app {

/// One viewer's match in one part of the window.
struct Viewport {
    std::shared_ptr<const Scene> scene;
    Camera camera;
    Rect area;

    [[nodiscard]] const BattleScene& battle() const { return scene->as<BattleScene>(); }
    /// Far off the screen for a place behind the camera.
    [[nodiscard]] glm::vec2 pixel_of(glm::vec2 place, float lift = 0) const {
        return camera.to_screen({place, scene->height_at(place) + lift}).value_or(glm::vec2(-1e4F, 1e4F));
    }
    /// The box round a troop's figures.
    [[nodiscard]] Rect bounds_of(const RegimentVisual& troop) const;
    [[nodiscard]] glm::vec2 ground_under(glm::vec2 pixel) const;
};

}  // namespace sandtable::app
