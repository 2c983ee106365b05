#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/input/input_event.hpp"
#include "app/platform/clipboard.hpp"
#include "app/platform/window_geometry.hpp"
#include "app/platform/window_input.hpp"
#include "sim/core/result.hpp"

struct SDL_Window;

namespace sandtable::app {

class PanelCache;

/// The desktop window, with its OpenGL 3.3 context and ImGui.
class Window {
public:
    /// Whether a window has its display's scale, or is 1280 × 720 pixels on any display, as a benchmark needs.
    enum class Sizing : std::uint8_t { scaled, fixed };

    /// Refused if there is no display, or no OpenGL 3.3. A scaled window is hidden until `show`.
    [[nodiscard]] static Result<std::unique_ptr<Window>> open(Sizing sizing = Sizing::scaled);
    /// Creates only the OpenGL context, for screenshots. It never appears on a display, and on Linux it needs none.
    [[nodiscard]] static Result<std::unique_ptr<Window>> open_offscreen();
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    /// As `WindowGeometry::show`.
    void show(const WindowPlacement& placement, std::optional<int> interface_percent);
    /// What the user should be told about this desktop. It is usually empty.
    [[nodiscard]] const std::string& warning() const { return warning_; }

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
    /// Whether it has the keyboard, or fills a screen.
    [[nodiscard]] bool is_in_front() const;
    /// Whether OpenGL runs on the CPU.
    [[nodiscard]] bool is_software_rendered() const { return software_rendered_; }
    [[nodiscard]] WindowGeometry& geometry() { return geometry_; }
    /// The size in layout units, which the pointer uses too. At least `min_layout_size`.
    [[nodiscard]] glm::vec2 size() const { return glm::vec2(size_in_pixels()) / density(); }
    [[nodiscard]] glm::ivec2 size_in_pixels() const { return geometry_.size_in_pixels(); }
    /// Pixels per layout unit.
    [[nodiscard]] float density() const { return geometry_.density(); }
    /// For benchmarks.
    static void disable_vsync();

private:
    Window();
    [[nodiscard]] bool create(Sizing sizing);
    /// Handles all of SDL's waiting events.
    void poll_events();
    [[nodiscard]] glm::vec2 to_layout_units(int x, int y) const;

    SDL_Window* window_ = nullptr;
    void* context_ = nullptr;
    WindowGeometry geometry_{nullptr};
    std::string warning_;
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
