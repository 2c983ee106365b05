#pragma once
#include "app/scene/camera_director.hpp"
#include "sim/battle/model/regiment_id.hpp"

namespace sandtable::app {

/// Keeps the camera on the most interesting fighting, for long enough that a viewer can follow it.
class BattleCameraDirector final : public CameraDirector {
public:
    void steer(Camera& camera, const Scene& scene, float seconds) override;

private:
    std::optional<battle::RegimentId> subject_;
    float on_subject_s_ = 0;
};

}  // namespace sandtable::app
