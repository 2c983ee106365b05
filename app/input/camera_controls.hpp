#pragma once

#include <optional>

#include "app/input/camera.hpp"
#include "app/input/input_event.hpp"

namespace sandtable::app {

/// Moves the camera by mouse and keyboard.
class CameraControls {
public:
    /// True if the event was the camera's. A spectator has no use for the left button or the bare arrow keys, so for
    /// one they pan too. `home_yaw` is the direction that points up when the table is framed.
    bool handle(const InputEvent& event, Camera& camera, bool spectating, float home_yaw);
    [[nodiscard]] bool is_dragging() const { return drag_.has_value(); }

private:
    struct Drag {
        MouseButton button;
        bool orbits = false;
        glm::vec2 last;
    };

    std::optional<Drag> drag_;
};

/// The way that an arrow key points on the screen, with y running down. Zero for any other key.
[[nodiscard]] glm::vec2 arrow_of(Key key);

}  // namespace sandtable::app
