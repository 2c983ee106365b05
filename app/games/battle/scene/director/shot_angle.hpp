#pragma once

#include <span>

#include "app/games/battle/scene/director/action_tracker.hpp"
#include "app/input/camera.hpp"
#include "app/scene/terrain_visual.hpp"

namespace sandtable::app {

/// Every shot looks within this angle of `master_yaw`, so the armies never change sides on the screen.
inline constexpr float widest_shot_angle = 5 * pi / 12;

/// The direction that looks across the line between the first two armies' zones, with the first army on the left.
[[nodiscard]] float master_yaw(const battle::View& view);

/// The corners of a regiment on the ground, and above its figures' heads.
void add_frame_points(std::vector<glm::vec3>& points, const GroundRect& footprint, const TerrainVisual& terrain);

/// What the choice of a shot's angle depends on.
struct ShotSetting {
    const battle::View& view;
    const ActionTracker& tracker;
    const TerrainVisual& terrain;
    /// Only its window matters.
    const Camera& camera;
    /// Game seconds for each wall second.
    float speed = 1;
    /// The game seconds for which the subjects are expected to keep their courses.
    float look_ahead = 0;
};

/// Sets the yaw, pitch, drift and distance of a shot that has its kind and subjects. `previous` may be null.
void choose_angle(Shot& shot, const Shot* previous, const ShotSetting& setting);

}  // namespace sandtable::app
