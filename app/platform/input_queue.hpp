#pragma once

#include <cstdint>
#include <deque>
#include <utility>
#include <vector>

#include "app/input/input_event.hpp"

namespace sandtable::app {

/// Whether a text field has the keyboard.
enum class TextFocus : std::uint8_t {
    none,
    /// A field has asked for the keyboard, and ImGui needs more frames to hand it over.
    pending,
    active,
};

/// Holds input events and divides them into frames. ImGui sees only the state of the keys and buttons in each frame,
/// so events whose order matters must not share one.
class InputQueue {
public:
    void push(InputEvent event) { events_.push_back(std::move(event)); }
    /// Like `push`, for an editing key that repeats because it is held down. Each takes a whole frame, so at a low
    /// frame rate they would pile up and go on erasing after the key is released. Only a few may wait, and the rest are
    /// dropped.
    void push_repeated_key(InputEvent event);
    [[nodiscard]] bool is_empty() const { return events_.empty(); }

    /// Sets the keys that open a text field. Each ends a frame, so that the keys after it reach the field.
    void set_text_field_keys(std::vector<Key> keys) { text_field_keys_ = std::move(keys); }
    [[nodiscard]] bool opens_text_field(Key pressed) const;

    /// Removes and returns one frame's events.
    /// - A press or release ends the frame, so that even a very short click has a frame with the button down.
    /// - While a field is active, a frame holds a run of text, one editing key or one click, but never two of those.
    /// - While a field has or awaits the keyboard, a release waits for the next frame, so that a selection follows the
    ///   drag to its end.
    /// - While a field is pending, keys and presses wait. The field would take the focus from a button that was
    /// pressed.
    [[nodiscard]] std::vector<InputEvent> take_frame(TextFocus focus);

private:
    std::deque<InputEvent> events_;
    std::vector<Key> text_field_keys_;
};

}  // namespace sandtable::app
