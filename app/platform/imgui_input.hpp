#pragma once

#include <string>

#include <glm/vec2.hpp>

#include "app/platform/input_queue.hpp"

// Passes the mouse, the keyboard and the clipboard to ImGui. ImGui's own SDL backend is not used, because in 1.86 it
// polls the mouse once a frame and so loses short clicks.

namespace sandtable::app::imgui_backend {

/// What ImGui is told at the start of a frame.
struct FrameInput {
    glm::vec2 size;
    float density = 1;
    glm::vec2 pointer;
    bool left_down = false;
    bool right_down = false;
    float wheel_notches = 0;
    /// 2 if this frame's press or release is the second of a double click.
    int clicks = 0;
    KeyModifiers modifiers = {};
    /// For the active text field: an editing key (0 for none), or typed text.
    Key key = 0;
    std::string text = {};
    /// The time since the last frame. ImGui uses it to recognise double clicks.
    float seconds = 1.0F / 60;
};

/// Call once for each new ImGui context.
void configure_input();
/// Call before `ImGui::NewFrame`.
void feed_input(const FrameInput& input);

/// The frame's `clicks`. ImGui counts by the frames' times, and so misses a double click at a low frame rate.
[[nodiscard]] int click_count();

/// Called by the text field that holds the keyboard, in every frame in which it is drawn.
void report_text_focus(TextFocus focus);
/// What was reported since the last `feed_input`.
[[nodiscard]] TextFocus text_focus();

}  // namespace sandtable::app::imgui_backend
