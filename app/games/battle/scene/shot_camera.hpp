#pragma once

#include "app/games/battle/scene/battle_scene.hpp"
#include "app/games/battle/scene/director/shot.hpp"
#include "app/scene/camera_director.hpp"

namespace sandtable::app {

/// Moves the camera for a shot: it jumps at a cut, and then follows the subjects and drifts.
class ShotCamera {
public:
    /// Advances by `seconds` of wall time.
    void move(Camera& camera, const Shot& shot, const BattleScene& scene, const DirectorCue& cue, float seconds);

private:
    int shot_number_ = 0;
    Rect safe_area_;
    CameraPose pose_;
};

}  // namespace sandtable::app
