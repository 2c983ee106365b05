#include "app/input/camera.hpp"

#include <glm/common.hpp>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/matrix.hpp>

namespace sandtable::app {
namespace {

constexpr float usual_pitch = 0.85F;
constexpr float lowest_pitch = 0.4F;
constexpr float overhead_pitch = pi / 2 - 0.001F;
constexpr float nearest_eye = 35;
constexpr float furthest = 700;

}  // namespace

glm::vec3 CameraPose::eye() const {
    return target + glm::vec3(-heading(yaw) * std::cos(pitch), std::sin(pitch)) * distance;
}

void Camera::set_window(glm::vec2 size, const Rect& safe_area) {
    if (size == window_ && safe_area == safe_area_) return;
    window_ = size;
    safe_area_ = safe_area;
    framing_table_ ? fit_table() : update_matrix();
}

void Camera::frame_table(float yaw) {
    pose_.reset();
    yaw_ = yaw;
    pitch_ = usual_pitch;
    framing_table_ = true;
    fit_table();
}

void Camera::fit_table() {
    target_ = {};
    distance_ = furthest;
    // Each iteration scales the table's image to the safe area and centres it. Perspective makes several necessary.
    for (int round = 0; round < 12; ++round) {
        update_matrix();
        Rect picture{window_ * 100.0F, window_ * -100.0F};
        for (const glm::vec2 corner : {glm::vec2(1, 1), glm::vec2(1, -1), glm::vec2(-1, 1), glm::vec2(-1, -1)}) {
            const glm::vec2 pixel = to_screen({corner * table_half_size, 0}).value_or(safe_area_.centre());
            picture = {glm::min(picture.low, pixel), glm::max(picture.high, pixel)};
        }
        const glm::vec2 excess = picture.size() / glm::max(safe_area_.size(), 100.0F);
        target_ = ground_under(picture.centre());
        distance_ = std::clamp(distance_ * std::pow(std::max(excess.x, excess.y), 0.8F), nearest_eye, furthest);
    }
    update_matrix();
}

void Camera::look_at(glm::vec2 ground) {
    target_ = ground;
    on_manual_move();
}

void Camera::look_closely_at(glm::vec2 ground) {
    distance_ = std::min(distance_, 130.0F);
    look_at(ground);
}

std::optional<Rect> Camera::screen_bounds(std::span<const glm::vec3> points) const {
    std::optional<Rect> bounds;
    for (const glm::vec3 point : points) {
        const auto pixel = to_screen(point);
        if (!pixel) return std::nullopt;
        bounds = bounds ? Rect{glm::min(bounds->low, *pixel), glm::max(bounds->high, *pixel)} : Rect{*pixel, *pixel};
    }
    return bounds;
}

void Camera::keep_in_view(std::span<const glm::vec3> points, const Rect& box) {
    // Perspective makes several iterations necessary.
    for (int round = 0; round < 40 && !points.empty(); ++round) {
        const auto bounds = screen_bounds(points);
        if (bounds && box.grown(1).contains(bounds->low) && box.grown(1).contains(bounds->high)) return;
        const bool fits = bounds && bounds->size().x <= box.size().x && bounds->size().y <= box.size().y;
        if (fits && bounds->overlaps(box.grown(box.size().y / 2))) {
            const glm::vec2 shift = glm::max(box.low - bounds->low, 0.0F) + glm::min(box.high - bounds->high, 0.0F);
            drag(bounds->centre(), bounds->centre() + shift);
            continue;
        }
        // Points that are far away or far apart are centred.
        glm::vec2 low(points.front());
        glm::vec2 high = low;
        for (const glm::vec3 point : points) {
            low = glm::min(low, glm::vec2(point));
            high = glm::max(high, glm::vec2(point));
        }
        if (round > 0) distance_ = std::min(distance_ * 1.15F, furthest);
        look_at((low + high) / 2.0F);
    }
}

Camera Camera::shifted_to(const Rect& safe_area) const {
    Camera shifted = *this;
    shifted.safe_area_ = safe_area;
    shifted.update_matrix();
    return shifted;
}

void Camera::drag(glm::vec2 from, glm::vec2 to) {
    look_at(target_ + ground_under(from) - ground_under(to));
}

void Camera::zoom(float factor, glm::vec2 pixel) {
    const glm::vec2 held = ground_under(pixel);
    distance_ = std::clamp(distance_ * factor, nearest_eye, furthest);
    update_matrix();
    look_at(target_ + held - ground_under(pixel));
}

void Camera::orbit(float yaw, float pitch) {
    yaw_ += yaw;
    pitch_ = std::clamp(pitch_ + pitch, lowest_pitch, overhead_pitch);
    on_manual_move();
}

void Camera::toggle_overhead() {
    pitch_ = pitch_ < overhead_pitch ? overhead_pitch : usual_pitch;
    framing_table_ ? fit_table() : update_matrix();
}

void Camera::set_pose(const CameraPose& pose) {
    pose_ = pose;
    framing_table_ = false;
    update_matrix();
}

void Camera::release_pose() {
    constexpr float nearest_after_pose = 130;
    constexpr float whole_table_beyond = 220;
    const std::optional<CameraPose> pose = std::exchange(pose_, std::nullopt);
    if (!pose) return;
    if (pose->distance > whole_table_beyond) return frame_table(yaw_);
    distance_ = std::max(pose->distance, nearest_after_pose);
    look_at(glm::vec2(pose->target));
}

CameraPose Camera::pose_showing(std::span<const glm::vec3> points, float yaw, float pitch) const {
    constexpr float share_filled = 0.88F;
    const glm::vec3 forward(heading(yaw) * std::cos(pitch), -std::sin(pitch));
    const glm::vec3 right(-left_of(heading(yaw)), 0);
    // It turns a point into its offsets to the right, upwards and away from the camera.
    const glm::mat3 to_view = glm::transpose(glm::mat3(right, glm::cross(right, forward), forward));
    const glm::vec2 slope =
        glm::max(safe_area_.size(), 100.0F) / window_.y * std::tan(camera_field_of_view / 2) * share_filled;
    // Where the four sides of the frustum cross the plane of depth 0, when each just touches a point.
    glm::vec2 low(furthest);
    glm::vec2 high(-furthest);
    float depth = 0;
    for (const glm::vec3 point : points) {
        const glm::vec3 in_view = to_view * point;
        low = glm::min(low, glm::vec2(in_view) + slope * in_view.z);
        high = glm::max(high, glm::vec2(in_view) - slope * in_view.z);
        depth += in_view.z / static_cast<float>(points.size());
    }
    const glm::vec2 back = (high - low) / (2.0F * slope);
    return {glm::transpose(to_view) * glm::vec3((low + high) / 2.0F, depth), std::max(back.x, back.y) + depth, yaw,
            pitch};
}

void Camera::on_manual_move() {
    framing_table_ = false;
    target_ = glm::clamp(target_, -table_half_size, table_half_size);
    update_matrix();
}

glm::vec3 Camera::eye() const {
    if (pose_) return pose_->eye();
    // Close up, the camera lowers its pitch to show the figures' sides and not only their helmets.
    const float stoop = pitch_ < overhead_pitch ? 0.28F * (1 - glm::smoothstep(nearest_eye, 190.0F, distance_)) : 0;
    const float pitch = std::max(pitch_ - stoop, lowest_pitch);
    return {target_ - heading(yaw_) * distance_ * std::cos(pitch), distance_ * std::sin(pitch)};
}

void Camera::update_matrix() {
    const glm::vec2 shift = (safe_area_.centre() / window_ - 0.5F) * glm::vec2(2, -2);
    const float distance = pose_ ? pose_->distance : distance_;
    const glm::vec3 target = pose_ ? pose_->target : glm::vec3(target_, 0);
    world_to_clip_ = glm::translate(glm::mat4(1), glm::vec3(shift, 0)) *
                     glm::perspective(camera_field_of_view, window_.x / window_.y, distance / 10, distance + 400) *
                     glm::lookAt(eye(), target, glm::vec3(heading(yaw()), 1));
}

std::optional<glm::vec2> Camera::to_screen(glm::vec3 world) const {
    const glm::vec4 clip = world_to_clip_ * glm::vec4(world, 1);
    if (clip.w < 1) return std::nullopt;
    return (glm::vec2(clip.x, -clip.y) / clip.w + 1.0F) / 2.0F * window_;
}

float Camera::pixels_per_metre(glm::vec3 world) const {
    return window_.y / (2 * std::tan(camera_field_of_view / 2) * glm::distance(eye(), world));
}

glm::vec2 Camera::ground_under(glm::vec2 pixel, const std::function<float(glm::vec2)>& height_at) const {
    const glm::vec2 clip = (pixel / window_ - 0.5F) * glm::vec2(2, -2);
    const glm::vec4 far = glm::inverse(world_to_clip_) * glm::vec4(clip, 0.5F, 1);
    const glm::vec3 from = eye();
    const glm::vec3 ray = glm::normalize(glm::vec3(far) / far.w - from);
    const auto at_height = [&](float height) {
        return glm::vec2(from + ray * ((height - from.z) / std::min(ray.z, -0.02F)));
    };
    // Marches down the ray from above the tallest hill until it is below the ground.
    constexpr float step = 0.1F;
    for (int steps = static_cast<int>(std::min(30.0F, from.z) / step); height_at && steps > 0; --steps) {
        const float height = static_cast<float>(steps) * step;
        if (height_at(at_height(height)) >= height) return at_height(height);
    }
    return at_height(0);
}

}  // namespace sandtable::app
