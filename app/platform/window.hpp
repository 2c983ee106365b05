#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "app/input/input_event.hpp"
#include "app/platform/clipboard.hpp"
#include "app/platform/imgui_input.hpp"
#include "app/platform/input_queue.hpp"
#include "sim/core/result.hpp"

struct SDL_Window;
union SDL_Event;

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

    /// The keys that are down.
    [[nodiscard]] const std::vector<Key>& held_keys() const { return held_keys_; }
    /// Empty while the pointer is outside the window, and until the user has moved it inside.
    [[nodiscard]] std::optional<glm::vec2> pointer_inside() const {
        return pointer_is_live_ ? std::optional(frame_input_.pointer) : std::nullopt;
    }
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
    /// Names the keys that open a text field, so that no text typed right after one is lost.
    void set_text_field_keys(std::vector<Key> keys) { queue_.set_text_field_keys(std::move(keys)); }

private:
    Window();
    [[nodiscard]] bool create();
    /// Moves all of SDL's events to the queue.
    void poll_events();
    void track_held_input(const SDL_Event& event);
    void queue_event(const SDL_Event& event);
    [[nodiscard]] glm::vec2 to_layout_units(int x, int y) const;
    static int start_text_input_early(void* window, SDL_Event* event);

    SDL_Window* window_ = nullptr;
    void* context_ = nullptr;
    bool has_imgui_ = false;
    bool software_rendered_ = false;
    bool close_requested_ = false;
    /// Only on a software renderer.
    std::unique_ptr<PanelCache> panel_cache_;
    InputQueue queue_;
    /// The pointer and the modifier keys as of the newest queued event.
    glm::vec2 pointer_{-1, -1};
    KeyModifiers modifiers_;
    std::vector<Key> held_keys_;
    /// In SDL's units. Empty until the pointer has entered the window.
    std::optional<glm::ivec2> last_motion_;
    bool pointer_is_live_ = false;
    /// The input of the last frame. The pointer and the buttons carry over to the next.
    imgui_backend::FrameInput frame_input_{.size = {}, .pointer = pointer_};
    std::chrono::steady_clock::time_point frame_started_;
    TextFocus text_focus_ = TextFocus::none;
    std::optional<std::filesystem::path> dropped_file_;
};

}  // namespace sandtable::app
