#include "app/input/camera_controls.hpp"

#include <utility>

#include "app/input/camera_keys.hpp"

namespace sandtable::app {
namespace {

constexpr float zoom_step = 0.85F;
constexpr float pan_step = 40;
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

}  // namespace

glm::vec2 arrow_of(Key key) {
    return {static_cast<int>(key == key::right) - static_cast<int>(key == key::left),
            static_cast<int>(key == key::down) - static_cast<int>(key == key::up)};
}

bool CameraControls::handle(const InputEvent& event, Camera& camera, const Context& context) {
    using enum InputEvent::Kind;
    switch (event.kind) {
        case keystroke: return handle_key(event, camera, context);
        case wheel: camera.zoom(std::pow(zoom_step, static_cast<float>(event.notches)), event.pointer); return true;
        case press:
            if (event.button != MouseButton::middle && !event.modifiers.alt && !context.spectating) return false;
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
