#pragma once

#include "app/games/battle/scene/regiment_visual.hpp"
#include "app/render/model_pass.hpp"

namespace sandtable::app {

/// How a soldier holds himself. Lengths are metres, and angles are radians that tip a part's top forward.
struct SoldierPose {
    float lean = 0;
    /// A turn of the whole body to the left.
    float twist = 0;
    /// How far he has moved forward and up.
    glm::vec2 step{};
    /// The left leg and the right.
    glm::vec2 legs{};
    /// Each hand's shift forward and up, and the angle of what it holds.
    glm::vec3 right{};
    glm::vec3 left{};

    [[nodiscard]] SoldierPose mixed(const SoldierPose& other, float share) const;
    /// The legs stay under him as he leans.
    [[nodiscard]] JointPose joints() const {
        return {{legs - lean, right.z, left.z}, {right.x, right.y, left.x, left.y}};
    }
};

/// How a horse moves.
struct HorsePose {
    /// About the hind legs. It is negative as the horse rears.
    float pitch = 0;
    float lift = 0;
    JointPose joints = {};
};

/// What a figure's pose depends on, beside its regiment's state.
struct PoseInputs {
    /// The scene's animation time.
    float time = 0;
    /// The figure's own number from 0 to 1, which puts it out of step with the others.
    float variety = 0;
    float stillness = 0;
    StaggerPose stagger = {};
    /// The seconds since the figure loosed an arrow, and the time that the next one takes.
    float since_shot = 0;
    float reload = 0;
    bool is_cheering = false;
};

[[nodiscard]] SoldierPose soldier_pose(const RegimentVisual& visual, const Figure& figure, const PoseInputs& inputs);
[[nodiscard]] HorsePose horse_pose(const RegimentVisual& visual, const Figure& figure, const PoseInputs& inputs);
/// Arms flung out, for a man who is in the air or on the ground.
[[nodiscard]] SoldierPose sprawled_pose(UnitShape shape, float variety);

}  // namespace sandtable::app
