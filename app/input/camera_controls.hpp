#pragma once

#include <optional>

#include "app/input/camera.hpp"
#include "app/input/input_event.hpp"

namespace sandtable::app {

/// Moves the camera by mouse and keyboard.
class CameraControls {
public:
    /// True if the camera consumed the event. While `spectating`, the left button and the plain arrow keys also pan.
    /// `home_yaw` is the direction that points up when the table is framed.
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

/// An arrow key's direction on the screen, with y running down. Zero for any other key.
[[nodiscard]] glm::vec2 arrow_of(Key key);

}  // namespace sandtable::app
