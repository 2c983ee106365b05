#include "app/input/camera_controls.hpp"

#include <utility>

namespace sandtable::app {
namespace {

constexpr float zoom_step = 0.85F;
constexpr float pan_step = 40;
constexpr float radians_per_pixel = 0.005F;

bool handle_key(const InputEvent& event, Camera& camera, bool spectating, float home_yaw) {
    const glm::vec2 middle = camera.safe_area().centre();
    if (const glm::vec2 arrow = arrow_of(event.key); arrow != glm::vec2() && (spectating || event.modifiers.control)) {
        camera.drag(middle + arrow * pan_step, middle);
        return true;
    }
    switch (event.key) {
        case '+':
        case '=': camera.zoom(zoom_step, middle); return true;
        case '-': camera.zoom(1 / zoom_step, middle); return true;
        case ',': camera.orbit(pi / 12, 0); return true;
        case '.': camera.orbit(-pi / 12, 0); return true;
        case 't': camera.toggle_overhead(); return true;
        case key::home: camera.frame_table(home_yaw); return true;
        default: return false;
    }
}

}  // namespace

glm::vec2 arrow_of(Key key) {
    return {static_cast<int>(key == key::right) - static_cast<int>(key == key::left),
            static_cast<int>(key == key::down) - static_cast<int>(key == key::up)};
}

bool CameraControls::handle(const InputEvent& event, Camera& camera, bool spectating, float home_yaw) {
    using enum InputEvent::Kind;
    switch (event.kind) {
        case keystroke: return handle_key(event, camera, spectating, home_yaw);
        case wheel: camera.zoom(std::pow(zoom_step, static_cast<float>(event.notches)), event.pointer); return true;
        case press:
            if (event.button != MouseButton::middle && !event.modifiers.alt && !spectating) return false;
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
