#include "app/games/battle/scene/shot_camera.hpp"

#include <glm/common.hpp>

#include "app/games/battle/scene/director/shot_angle.hpp"

namespace sandtable::app {
namespace {

/// For each second of game time.
constexpr float shot_follow_rate = 1.4F;
/// A shot begins this much further away, and closes in over the longest shot's length.
constexpr float shot_push_in = 0.1F;

std::vector<glm::vec3> overview_points(const BattleScene& scene, bool with_destinations) {
    std::vector<glm::vec3> points;
    for (const RegimentVisual& visual : scene.regiments()) {
        if (!visual.seen_at && visual.state.steady()) add_frame_points(points, visual.footprint, scene.terrain());
    }
    for (const battle::OwnRegiment& regiment : scene.view().own) {
        const auto place =
            with_destinations && regiment.steady() && regiment.order ? regiment.order->place() : std::nullopt;
        if (place) points.push_back(scene.terrain().on_ground(to_metres(*place)));
    }
    if (!points.empty() && scene.view().stage != battle::BattleStage::deployment) return points;
    points.clear();
    for (const battle::PublicArmy& army : scene.view().armies)
        add_frame_points(points, GroundRect::of(army.zone.area), scene.terrain());
    return points;
}

std::vector<glm::vec3> subject_points(const Shot& shot, const BattleScene& scene) {
    std::vector<glm::vec3> points;
    for (const battle::RegimentId id : shot.subjects) {
        if (const RegimentVisual* visual = scene.find(id); visual != nullptr && !visual->seen_at)
            add_frame_points(points, visual->footprint, scene.terrain());
    }
    return points;
}

}  // namespace

void ShotCamera::move(Camera& camera, const Shot& shot, const BattleScene& scene, const DirectorCue& cue,
                      float seconds) {
    const bool is_cut = shot.number != shot_number_ || camera.safe_area() != safe_area_;
    shot_number_ = shot.number;
    safe_area_ = camera.safe_area();
    std::vector<glm::vec3> points = subject_points(shot, scene);
    // The camera stays where it last saw subjects that are gone.
    if (points.empty() && !shot.subjects.empty() && !is_cut) return;
    if (points.empty()) points = overview_points(scene, cue.state == PlayState::waiting);

    CameraPose goal = camera.pose_showing(points, shot.yaw + shot.yaw_drift * shot.age, shot.pitch);
    goal.distance = std::max(goal.distance, shot.least_distance) * (1 + shot_push_in * (1 - shot.age / longest_shot_s));
    const float pace = cue.state == PlayState::waiting ? 1 : std::max(cue.speed, 1.0F);
    const float lag = is_cut ? 0 : std::exp(-shot_follow_rate * pace * seconds);
    pose_ = {glm::mix(goal.target, pose_.target, lag), glm::mix(goal.distance, pose_.distance, lag), goal.yaw,
             goal.pitch};
    camera.set_pose(pose_);
}

}  // namespace sandtable::app
