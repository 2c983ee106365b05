#pragma once

#include "app/games/battle/scene/battle_scene.hpp"
#include "app/input/camera.hpp"

namespace sandtable::app {

/// Keeps the camera on the best of the action, and stays with it long enough to be followed.
class CameraDirector {
public:
    void steer(Camera& camera, const BattleScene& scene, float seconds);

private:
    std::optional<battle::RegimentId> subject_;
    float on_subject_s_ = 0;
};

}  // namespace sandtable::app
