#include "app/input/camera_controls.hpp"

#include <utility>

#include "app/input/camera_keys.hpp"

namespace sandtable::app {
namespace {

constexpr float zoom_step = 0.85F;
constexpr float pan_step = 40;
constexpr float pixels_per_notch = 30;
constexpr float radians_per_pixel = 0.005F;

bool handle_key(const InputEvent& event, Camera& camera, const CameraControls::Context& context) {
    const glm::vec2 middle = camera.safe_area().centre();
    const glm::vec2 arrow = arrow_of(event.key);
    const auto is = [&](const KeyAction& action) { return context.keys.matches(action, event); };
    if (arrow != glm::vec2() && (context.spectating || event.modifiers.control)) {
        camera.drag(middle + arrow * pan_step, middle);
    } else if (is(camera_key::zoom_in) || is(camera_key::zoom_out)) {
        camera.zoom(is(camera_key::zoom_in) ? zoom_step : 1 / zoom_step, middle);
    } else if (is(camera_key::orbit_left) || is(camera_key::orbit_right)) {
        camera.orbit(is(camera_key::orbit_left) ? pi / 12 : -pi / 12, 0);
    } else if (is(camera_key::top_view)) {
        camera.toggle_overhead();
    } else if (is(camera_key::whole_table)) {
        camera.frame_table(context.home_yaw);
    } else {
        return false;
    }
    return true;
}

void handle_scroll(const InputEvent& event, Camera& camera) {
    const glm::vec2 middle = camera.safe_area().centre();
    // The field moves as a page would.
    const glm::vec2 travel = glm::vec2(-event.notches_right, event.notches) * pixels_per_notch;
    // Windows reports a pinch as Ctrl with the wheel.
    const bool pans = event.pans && !event.modifiers.control;
    if (pans && event.modifiers.alt) {
        camera.orbit(-travel.x * radians_per_pixel, travel.y * radians_per_pixel);
    } else if (pans) {
        camera.drag(middle, middle + travel);
    } else if (std::abs(travel.x) <= std::abs(travel.y)) {
        camera.zoom(std::pow(zoom_step, event.notches), event.pointer);
    } else if (!event.modifiers.control) {
        camera.drag(middle, middle + glm::vec2(travel.x, 0));
    }
}

bool starts_camera_drag(const InputEvent& press, bool spectating) {
    return spectating || press.button == MouseButton::middle || press.modifiers.alt ||
           (press.button == MouseButton::left && press.modifiers.control);
}

}  // namespace

glm::vec2 arrow_of(Key key) {
    return {static_cast<int>(key == key::right) - static_cast<int>(key == key::left),
            static_cast<int>(key == key::down) - static_cast<int>(key == key::up)};
}

bool CameraControls::handle(const InputEvent& event, Camera& camera, const Context& context) {
    using enum InputEvent::Kind;
    switch (event.kind) {
        case keystroke: return handle_key(event, camera, context);
        case wheel:
        case pinch: handle_scroll(event, camera); return true;
        case press:
            if (!starts_camera_drag(event, context.spectating)) return false;
            drag_ = {event.button, event.modifiers.alt || event.button == MouseButton::right, event.pointer};
            return true;
        case release:
            if (!drag_ || drag_->button != event.button) return false;
            drag_.reset();
            return true;
        case typing: return false;
        case motion: break;
    }
    if (!drag_) return false;
    const glm::vec2 last = std::exchange(drag_->last, event.pointer);
    const glm::vec2 turn = (event.pointer - last) * radians_per_pixel;
    drag_->orbits ? camera.orbit(-turn.x, turn.y) : camera.drag(last, event.pointer);
    return true;
}

}  // namespace sandtable::app
