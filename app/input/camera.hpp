#pragma once

#include <functional>
#include <optional>
#include <span>

#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

#include "app/input/coordinates.hpp"

namespace sandtable::app {

/// Half the side of the table, its frame included.
inline constexpr float table_half_size = 87;
/// From the top of the window to its bottom, in radians.
inline constexpr float camera_field_of_view = 0.5F;

/// Where a director puts the camera. It may be lower and closer than the user can go.
struct CameraPose {
    glm::vec3 target{};
    float distance = 100;
    /// The direction in which it looks.
    float yaw = 0;
    float pitch = 0.5F;

    [[nodiscard]] glm::vec3 eye() const;
};

/// A perspective camera over the table. It pans, zooms and orbits.
class Camera {
public:
    /// `safe_area` is the part of the window that no panel covers. The view is centred on it.
    void set_window(glm::vec2 size, const Rect& safe_area);

    /// Shows the whole table, with the direction `yaw` pointing up the screen, and keeps doing so until it is moved.
    void frame_table(float yaw);
    void look_at(glm::vec2 ground);
    /// As `look_at`, and zooms in enough to make out the figures.
    void look_closely_at(glm::vec2 ground);
    /// Pans no further than it must to show the points inside `box`, and zooms out if they do not fit.
    void keep_in_view(std::span<const glm::vec3> points, const Rect& box);
    /// Moves the table so that what was under `from` is under `to`.
    void drag(glm::vec2 from, glm::vec2 to);
    /// A factor below 1 zooms in. The point under `pixel` stays there.
    void zoom(float factor, glm::vec2 pixel);
    void orbit(float yaw, float pitch);
    void toggle_overhead();
    /// The pose holds until `release_pose`, which must come before the user pans, zooms or orbits.
    void set_pose(const CameraPose& pose);
    /// Goes back to the user's own direction and pitch, at a comfortable distance from what the pose showed.
    void release_pose();
    /// The nearest pose with that yaw and pitch that shows all the points in the safe area. There must be a point.
    [[nodiscard]] CameraPose pose_showing(std::span<const glm::vec3> points, float yaw, float pitch) const;

    /// A camera with the same picture, centred on another part of the window.
    [[nodiscard]] Camera shifted_to(const Rect& safe_area) const;
    [[nodiscard]] const glm::mat4& world_to_clip() const { return world_to_clip_; }
    [[nodiscard]] glm::vec3 eye() const;
    [[nodiscard]] bool is_framing_table() const { return framing_table_; }
    [[nodiscard]] float yaw() const { return pose_ ? pose_->yaw : yaw_; }
    [[nodiscard]] const Rect& safe_area() const { return safe_area_; }

    /// Empty for a point behind the camera.
    [[nodiscard]] std::optional<glm::vec2> to_screen(glm::vec3 world) const;
    [[nodiscard]] float pixels_per_metre(glm::vec3 world) const;
    /// Where the pixel's ray meets the ground. `height_at` may be empty, for level ground.
    [[nodiscard]] glm::vec2 ground_under(glm::vec2 pixel, const std::function<float(glm::vec2)>& height_at = {}) const;

private:
    /// Empty if a point is behind the camera.
    [[nodiscard]] std::optional<Rect> screen_bounds(std::span<const glm::vec3> points) const;
    void on_manual_move();
    void fit_table();
    void update_matrix();

    glm::vec2 window_{1280, 720};
    Rect safe_area_{{0, 0}, {1280, 720}};
    glm::vec2 target_{};
    float distance_ = 300;
    float yaw_ = pi / 2;
    float pitch_ = 0.85F;
    bool framing_table_ = true;
    std::optional<CameraPose> pose_;
    glm::mat4 world_to_clip_{1};
};

}  // namespace sandtable::app
