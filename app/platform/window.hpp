#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/input/input_event.hpp"
#include "sim/core/result.hpp"

struct SDL_Window;

namespace sandtable::app {

/// The desktop window, with its OpenGL 3.3 context and ImGui.
class Window {
public:
    /// Refused if there is no display, or no OpenGL 3.3.
    [[nodiscard]] static Result<std::unique_ptr<Window>> open();
    /// Only the context, for drawing pictures. It needs no display, and never shows on one.
    [[nodiscard]] static Result<std::unique_ptr<Window>> open_offscreen();
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    /// Whether an event is waiting, or comes within so long.
    [[nodiscard]] static bool wait_for_input(double seconds);
    /// Takes the waiting events, but none past the first press or release of a button, so that a click shorter than
    /// a frame still gets a frame with the button down.
    [[nodiscard]] std::vector<InputEvent> begin_frame();
    void end_frame();

    /// Moves the pointer to the middle of the window.
    void centre_pointer();

    /// The last file that was dropped on the window, once.
    [[nodiscard]] std::optional<std::filesystem::path> take_dropped_file() { return std::exchange(dropped_file_, {}); }
    /// Whether the user has asked to close it since this was last called.
    [[nodiscard]] bool take_close_request() { return std::exchange(close_requested_, false); }
    [[nodiscard]] bool is_minimised() const;
    /// Whether the processor does the drawing, with no GPU.
    [[nodiscard]] bool is_software_rendered() const { return software_rendered_; }
    /// In the units that the layout and the pointer use: never less than 1280 × 720, and larger on a HiDPI screen.
    [[nodiscard]] glm::vec2 size() const { return glm::vec2(size_in_pixels()) / density(); }
    [[nodiscard]] glm::ivec2 size_in_pixels() const;
    /// Pixels to each unit.
    [[nodiscard]] float density() const;
    /// With no waiting for the screen, for a benchmark.
    static void disable_vsync();
    /// Whether keys also give `typing` events, through the system's input method.
    static void set_text_input(bool wanted);

private:
    Window() = default;
    [[nodiscard]] bool create();
    void move_pointer(int x, int y);

    SDL_Window* window_ = nullptr;
    void* context_ = nullptr;
    bool has_imgui_ = false;
    bool software_rendered_ = false;
    bool close_requested_ = false;
    glm::vec2 pointer_{-1, -1};
    bool left_down_ = false;
    bool right_down_ = false;
    Modifiers modifiers_;
    std::optional<std::filesystem::path> dropped_file_;
};

void copy_to_clipboard(const std::string& text);
[[nodiscard]] std::string clipboard_text();

}  // namespace sandtable::app
