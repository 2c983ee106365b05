#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "app/input/input_event.hpp"
#include "app/platform/clipboard.hpp"
#include "app/platform/window_input.hpp"
#include "sim/core/result.hpp"

struct SDL_Window;

namespace sandtable::app {

class PanelCache;

/// The desktop window, with its OpenGL 3.3 context and ImGui.
class Window {
public:
    /// Refused if there is no display, or no OpenGL 3.3.
    [[nodiscard]] static Result<std::unique_ptr<Window>> open();
    /// Creates only the OpenGL context, for screenshots. It needs no display and never appears on one.
    [[nodiscard]] static Result<std::unique_ptr<Window>> open_offscreen();
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    /// Waits up to `seconds` for input. Returns true if there is some that needs a frame.
    [[nodiscard]] bool wait_for_input(double seconds) const;
    /// Starts an ImGui frame and returns its events. `InputQueue` decides which events wait for a later frame.
    [[nodiscard]] std::vector<InputEvent> begin_frame();
    /// Draws the UI, which `show_frame` then puts on the screen.
    void end_frame();
    /// Waits until the frame is drawn, and returns the seconds since `begin_frame`. No wait for vsync is in them.
    [[nodiscard]] double wait_until_drawn() const;
    void show_frame();

    /// Not for an offscreen window.
    [[nodiscard]] WindowInput& input() const { return *input_; }
    /// Moves the pointer to the middle of the window.
    void centre_pointer();

    // These two are held back until all earlier input has been handled.
    /// Returns the last file that was dropped on the window, and forgets it.
    [[nodiscard]] std::optional<std::filesystem::path> take_dropped_file();
    /// Whether the user has asked to close the window since the last call.
    [[nodiscard]] bool take_close_request();

    [[nodiscard]] bool is_minimised() const;
    /// F11 toggles this too, whatever the window shows.
    void set_full_screen(bool full);
    [[nodiscard]] bool is_full_screen() const;
    /// Whether OpenGL runs on the CPU.
    [[nodiscard]] bool is_software_rendered() const { return software_rendered_; }
    /// The size in layout units, which the pointer uses too. At least 1280 × 720. On a HiDPI screen a unit is
    /// more than one pixel.
    [[nodiscard]] glm::vec2 size() const { return glm::vec2(size_in_pixels()) / density(); }
    [[nodiscard]] glm::ivec2 size_in_pixels() const;
    /// Pixels per layout unit.
    [[nodiscard]] float density() const;
    /// For benchmarks.
    static void disable_vsync();

private:
    Window();
    [[nodiscard]] bool create();
    /// Handles all of SDL's waiting events.
    void poll_events();
    [[nodiscard]] glm::vec2 to_layout_units(int x, int y) const;

    SDL_Window* window_ = nullptr;
    void* context_ = nullptr;
    bool has_imgui_ = false;
    bool software_rendered_ = false;
    bool close_requested_ = false;
    /// Only on a software renderer.
    std::unique_ptr<PanelCache> panel_cache_;
    std::unique_ptr<WindowInput> input_;
    std::chrono::steady_clock::time_point frame_started_;
    std::optional<std::filesystem::path> dropped_file_;
};

}  // namespace sandtable::app
