#include "app/render/dynamic_resolution.hpp"

#include <algorithm>
#include <utility>

namespace sandtable::app {
namespace {

constexpr float movement_start_s = 0.25F;
constexpr float movement_end_s = 0.75F;
/// After a rest this long, the scene or the machine's load may be different.
constexpr float long_rest_s = 30;

}  // namespace

void DynamicResolution::Debounced::advance(float seconds, bool moves) {
    // One slow frame is not a lasting movement.
    contradicted_s_ = moves == is_moving_ ? 0 : contradicted_s_ + std::min(seconds, movement_start_s / 3);
    if (contradicted_s_ < (moves ? movement_start_s : movement_end_s)) return;
    is_moving_ = moves;
    contradicted_s_ = 0;
}

void DynamicResolution::advance(float seconds, bool scene_changed) {
    const bool camera_moved = std::exchange(camera_moved_, false);
    picture_.advance(seconds, scene_changed || camera_moved);
    const bool was_moving = camera_.is_moving();
    camera_.advance(seconds, camera_moved);
    if (camera_.is_moving() && !was_moving) moving_camera_.lower_to(still_camera_);
    rested_s_ = picture_.is_moving() ? 0 : rested_s_ + seconds;
    if (rested_s_ < long_rest_s) return;
    still_camera_.restore();
    moving_camera_.restore();
}

void DynamicResolution::record(const DrawnFrame& frame) {
    camera_moved_ = frame.camera_moved;
    still_camera_.set_window_height(frame.rows);
    moving_camera_.set_window_height(frame.rows);
    if (picture_.is_moving() && frame.camera_moved == camera_.is_moving())
        (camera_.is_moving() ? moving_camera_ : still_camera_).record(frame.seconds);
}

float DynamicResolution::scale() const {
    return picture_.is_moving() ? (camera_.is_moving() ? moving_camera_ : still_camera_).scale() : 1;
}

}  // namespace sandtable::app
