#pragma once

#include <optional>

#include "app/input/camera.hpp"
#include "app/input/key_bindings.hpp"

namespace sandtable::app {

/// Moves the camera by mouse, trackpad and keyboard.
class CameraControls {
public:
    /// What an event's meaning depends on.
    struct Context {
        const KeyBindings& keys;
        /// The left button and the plain arrow keys also pan.
        bool spectating = false;
        /// The direction that points up when the table is framed.
        float home_yaw = 0;
    };

    /// True if the camera consumed the event.
    bool handle(const InputEvent& event, Camera& camera, const Context& context);
    [[nodiscard]] bool is_dragging() const { return drag_.has_value(); }

private:
    struct Drag {
        MouseButton button;
        bool orbits = false;
        glm::vec2 last;
    };

    std::optional<Drag> drag_;
};

/// An arrow key's direction on the screen, with y running down. Zero for any other key.
[[nodiscard]] glm::vec2 arrow_of(Key key);

}  // namespace sandtable::app
