#pragma once

#include <array>
#include <optional>
#include <vector>

#include "app/input/camera.hpp"
#include "app/input/key_bindings.hpp"

namespace sandtable::app {

/// The input that lasts from one event to the next.
struct HeldInput {
    std::vector<Key> keys = {};
    /// Empty while the pointer is outside the window, or a dialog is open.
    std::optional<glm::vec2> pointer = std::nullopt;
    bool is_over_panel = false;
};

/// Pans the camera steadily while a pan key is held, or the pointer rests at an edge of the field.
class CameraScroller {
public:
    /// True if the event is a pan key. Only a key that has come this way pans, so typing in a text field does not.
    bool handle(const InputEvent& event, const KeyBindings& keys);
    /// `area` is where the field shows.
    void scroll(Camera& camera, const HeldInput& held, const Rect& area, float seconds);

private:
    struct HeldKey {
        Key key = 0;
        /// A tap pans for a moment, even if the key is up again before the next frame.
        float seconds_owed = 0;
    };

    [[nodiscard]] glm::vec2 travel_by_keys(const std::vector<Key>& held, float seconds);
    [[nodiscard]] glm::vec2 travel_by_edge(std::optional<glm::vec2> pointer, const Rect& area, float seconds);

    /// Up, left, down and right.
    std::array<HeldKey, 4> held_;
    float seconds_at_edge_ = 0;
};

}  // namespace sandtable::app
