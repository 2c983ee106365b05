#pragma once

#include "app/input/camera.hpp"
#include "app/scene/scene.hpp"

namespace sandtable::app {

/// An automatic camera that follows the action of one game.
class CameraDirector {
public:
    virtual ~CameraDirector() = default;

    /// Moves the camera for `seconds` of wall time. `scene` is of the game that made this director.
    virtual void steer(Camera& camera, const Scene& scene, float seconds) = 0;
};

}  // namespace sandtable::app
