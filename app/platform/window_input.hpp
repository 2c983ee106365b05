#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "app/input/input_event.hpp"
#include "app/platform/gesture_reader.hpp"
#include "app/platform/imgui_input.hpp"
#include "app/platform/input_queue.hpp"
#include "app/platform/x11_layout_watch.hpp"

union SDL_Event;

namespace sandtable::app {

/// Translates SDL's mouse, keyboard and text events into `InputEvent`s, and hands them out a frame at a time.
class WindowInput {
public:
    /// One frame's input.
    struct Frame {
        std::vector<InputEvent> events;
        /// Its size, density and seconds are left for the window to fill in.
        imgui_backend::FrameInput for_imgui;
    };

    /// Call before SDL's video starts.
    static void set_hints();
    /// SDL's video must be running for as long as this object lives.
    WindowInput();
    ~WindowInput();
    WindowInput(const WindowInput&) = delete;
    WindowInput& operator=(const WindowInput&) = delete;

    /// Takes the event that was just polled. `scale` is the size of one of SDL's units in layout units.
    void handle(const SDL_Event& event, glm::vec2 scale);
    /// `InputQueue` decides which events wait for a later frame.
    [[nodiscard]] Frame take_frame();
    /// Call at the end of each frame.
    void set_text_focus(TextFocus focus);
    void set_scroll_mode(ScrollMode mode) { gestures_.set_mode(mode); }
    /// Names the keys that open a text field, so that no text typed right after one is lost.
    void set_text_field_keys(std::vector<Key> keys) { queue_.set_text_field_keys(std::move(keys)); }

    /// Whether every event has been handed out.
    [[nodiscard]] bool is_empty() const { return queue_.is_empty(); }
    [[nodiscard]] bool needs_frame() const { return !is_empty() || text_focus_ == TextFocus::pending; }
    /// The keys that are down.
    [[nodiscard]] const std::vector<Key>& held_keys() const { return held_keys_; }
    /// Empty while the pointer is outside the window, and until the user has moved it inside.
    [[nodiscard]] std::optional<glm::vec2> pointer_inside() const {
        return pointer_is_live_ ? std::optional(frame_input_.pointer) : std::nullopt;
    }

private:
    void update_layout();
    void track_held_input(const SDL_Event& event);
    void queue_event(const SDL_Event& event, glm::vec2 scale);
    static int start_text_input_early(void* input, SDL_Event* event);

    InputQueue queue_;
    GestureReader gestures_;
    X11LayoutWatch layout_watch_;
    /// The pointer and the modifier keys as of the newest queued event.
    glm::vec2 pointer_{-1, -1};
    KeyModifiers modifiers_;
    std::vector<Key> held_keys_;
    /// In SDL's units. Empty until the pointer has entered the window.
    std::optional<glm::ivec2> last_motion_;
    bool pointer_is_live_ = false;
    /// The input of the last frame. The pointer and the buttons carry over to the next.
    imgui_backend::FrameInput frame_input_{.size = {}, .pointer = pointer_};
    TextFocus text_focus_ = TextFocus::none;
};

}  // namespace sandtable::app
