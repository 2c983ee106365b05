#include "app/games/battle/scene/director/shot_angle.hpp"

#include <limits>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "app/games/battle/scene/director/sight_lines.hpp"

namespace sandtable::app {
namespace {

constexpr float shot_angle_step = pi / 12;
constexpr float shot_drift_rate = 0.016F;
/// Above the ground, where a figure must be seen.
constexpr float chest_height = 1.4F;

/// The subjects at one moment of a shot.
struct Staging {
    std::vector<glm::vec3> frame_points;
    /// Those that must not be hidden.
    std::vector<glm::vec3> figures;
};

Staging stage_subjects(const Shot& shot, const ShotSetting& setting, float seconds_ahead) {
    Staging staging;
    for (std::size_t index = 0; index < shot.subjects.size(); ++index) {
        const RegimentTrack* track = setting.tracker.find(shot.subjects[index]);
        if (track == nullptr) continue;
        GroundRect footprint = track->footprint;
        footprint.centre += track->velocity * seconds_ahead;
        add_frame_points(staging.frame_points, footprint, setting.terrain);
        if (index >= 2) continue;
        for (const float across : {-0.7F, 0.0F, 0.7F})
            staging.figures.push_back(
                setting.terrain.on_ground(footprint.at({0, across * footprint.half_size.y}), chest_height));
    }
    return staging;
}

/// From the main subject to the second, or the way that a lone one faces.
glm::vec2 line_of_action(const Shot& shot, const ActionTracker& tracker) {
    const RegimentTrack* first = tracker.find(shot.subjects.front());
    if (first == nullptr) return {1, 0};
    const RegimentTrack* second = shot.subjects.size() > 1 ? tracker.find(shot.subjects[1]) : nullptr;
    if (second == nullptr || shot.kind == CameraShotKind::winners) return heading(first->footprint.facing);
    const glm::vec2 between = second->footprint.centre - first->footprint.centre;
    return glm::length(between) > 0.1F ? between : heading(first->footprint.facing);
}

/// How badly a yaw suits the action, and the shot before.
float cost_of_yaw(float yaw, const Shot& shot, const Shot* previous, glm::vec2 line) {
    constexpr float longest_line_seen_from_side = 22;
    const glm::vec2 look = heading(yaw);
    const float along = glm::dot(look, glm::normalize(line));
    float cost = 0;
    if (shot.kind == CameraShotKind::regiment || shot.kind == CameraShotKind::winners) {
        // Three quarters from the front, to show faces.
        cost = std::abs(along + 0.65F);
    } else if (shot.kind != CameraShotKind::charge && glm::length(line) > longest_line_seen_from_side) {
        // Over a shoulder, since from the side both ends would be tiny.
        cost = 1.5F * std::abs(std::abs(along) - 0.85F);
    } else {
        cost = 1.5F * std::abs(std::abs(along) - 0.3F);
    }
    if (previous == nullptr || std::ranges::count(previous->subjects, shot.subjects.front()) == 0) return cost;
    // A cut between two shots of the same subject must turn by 30 degrees, but stay on its side of their line.
    if (std::abs(yaw - previous->yaw) < 1.9F * shot_angle_step) cost += 0.8F;
    if (glm::dot(left_of(line), look) * glm::dot(left_of(line), heading(previous->yaw)) < 0) cost += 4;
    return cost;
}

/// The share of the picture's height that the dark beyond the table takes.
float share_of_void(const CameraPose& pose) {
    const glm::vec3 eye = pose.eye();
    const glm::vec2 look = heading(pose.yaw);
    const glm::vec2 to_edges = (table_half_size - glm::sign(look) * glm::vec2(eye)) / glm::max(glm::abs(look), 0.01F);
    const float edge_below_horizon = std::atan2(eye.z, std::min(to_edges.x, to_edges.y));
    return std::clamp(0.5F + (edge_below_horizon - pose.pitch) / camera_field_of_view, 0.0F, 1.0F);
}

/// How many other regiments loom in the foreground.
float count_in_foreground(const CameraPose& pose, const Shot& shot, const ShotSetting& setting) {
    constexpr float clearance = 7;
    const glm::vec3 eye = pose.eye();
    const glm::vec3 sight = pose.target - eye;
    return static_cast<float>(std::ranges::count_if(setting.tracker.regiments(), [&](const RegimentTrack& track) {
        const glm::vec3 offset = setting.terrain.on_ground(track.footprint.centre, chest_height) - eye;
        const float share = glm::dot(offset, sight) / glm::dot(sight, sight);
        return share > 0 && share < 0.75F && glm::length(offset - sight * share) < clearance &&
               std::ranges::count(shot.subjects, track.id) == 0;
    }));
}

float share_hidden(const CameraPose& pose, const Staging& staging, const SightLines& sight_lines) {
    const auto hidden = std::ranges::count_if(
        staging.figures, [&](glm::vec3 figure) { return sight_lines.is_blocked(pose.eye(), figure); });
    return static_cast<float>(hidden) / static_cast<float>(std::max<std::size_t>(staging.figures.size(), 1));
}

float lowest_pitch_of(const Shot& shot, float speed) {
    const float pitch = shot.kind == CameraShotKind::melee || shot.kind == CameraShotKind::wavering ? 0.4F : 0.32F;
    // Several fights would hide each other from low down.
    const bool is_crowded = shot.subjects.size() > 3 && shot.kind != CameraShotKind::winners;
    return pitch + (is_crowded ? 0.1F : 0) + std::min(0.035F * std::max(speed - 1, 0.0F), 0.2F);
}

void choose_close_angle(Shot& shot, const Shot* previous, const ShotSetting& setting) {
    const std::array stagings{stage_subjects(shot, setting, 0), stage_subjects(shot, setting, setting.look_ahead)};
    const SightLines sight_lines(setting.terrain);
    const glm::vec2 line = line_of_action(shot, setting.tracker);
    const float lowest = lowest_pitch_of(shot, setting.speed);
    const auto steps = static_cast<int>(std::lround(widest_shot_angle / shot_angle_step));
    float least = std::numeric_limits<float>::max();
    for (const float raised : {0.0F, 0.14F, 0.32F, 0.6F}) {
        for (int step = -steps; step <= steps; ++step) {
            const float yaw = master_yaw(setting.view) + static_cast<float>(step) * shot_angle_step;
            float cost = cost_of_yaw(yaw, shot, previous, line) + 1.8F * raised;
            for (const Staging& staging : stagings) {
                if (cost >= least || staging.frame_points.empty()) break;
                CameraPose pose = setting.camera.pose_showing(staging.frame_points, yaw, lowest + raised);
                pose.distance = std::max(pose.distance, shot.least_distance);
                cost += 2.5F * share_hidden(pose, staging, sight_lines) + 1.2F * share_of_void(pose) +
                        0.25F * count_in_foreground(pose, shot, setting);
            }
            if (cost >= least) continue;
            least = cost;
            shot.yaw = yaw;
            shot.pitch = lowest + raised;
        }
    }
}

}  // namespace

float master_yaw(const battle::View& view) {
    const glm::vec2 line =
        GroundRect::of(view.armies[1].zone.area).centre - GroundRect::of(view.armies[0].zone.area).centre;
    return std::atan2(line.y, line.x) + pi / 2;
}

void add_frame_points(std::vector<glm::vec3>& points, const GroundRect& footprint, const TerrainVisual& terrain) {
    constexpr float above_heads = 3.5F;
    for (const glm::vec2 corner : footprint.corners(0.5F)) {
        points.push_back(terrain.on_ground(corner));
        points.push_back(terrain.on_ground(corner, above_heads));
    }
}

void choose_angle(Shot& shot, const Shot* previous, const ShotSetting& setting) {
    const float master = master_yaw(setting.view);
    if (shot.subjects.empty()) {
        // The first shot is number 1, and looks straight across.
        constexpr std::array overview_turns{-0.3F, 0.0F, 0.3F};
        shot.yaw = master + overview_turns[static_cast<std::size_t>(shot.number) % overview_turns.size()];
        shot.pitch = 0.62F;
        shot.least_distance = 95;
    } else {
        // In fast play a close shot would only race after its subjects.
        shot.least_distance = std::min(30 + 7 * std::max(setting.speed - 1, 0.0F), 85.0F);
        choose_close_angle(shot, previous, setting);
    }
    shot.yaw_drift = shot.yaw > master ? -shot_drift_rate : shot_drift_rate;
}

}  // namespace sandtable::app
