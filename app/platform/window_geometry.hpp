#pragma once

#include <optional>

#include <glm/vec2.hpp>

#include "app/platform/window_placement.hpp"

struct SDL_Window;
union SDL_Event;

namespace sandtable::app {

/// The panels need at least this many layout units.
inline constexpr glm::ivec2 min_layout_size{1280, 720};

/// The window's size and scale. It keeps the window within its display, and decides how large the interface is.
///
/// A point is a pixel divided by the display's scale. SDL's coordinates are pixels on X11, and points elsewhere.
class WindowGeometry {
public:
    explicit WindowGeometry(SDL_Window* window) : window_(window) {}

    /// Shows the window at that size, or maximised if that does not fit. From then on it follows the display.
    void show(const WindowPlacement& placement, std::optional<int> interface_percent);
    /// Follows the window's and the displays' events.
    void handle(const SDL_Event& event);
    [[nodiscard]] WindowPlacement placement() const;

    /// Sets the interface's size as a percentage of the display's scale, and enlarges a window that is too small for
    /// it. With no value, the interface grows with the window.
    void set_interface_percent(std::optional<int> percent);
    /// The largest interface that fits the window as it is.
    [[nodiscard]] int largest_interface_percent() const;

    [[nodiscard]] glm::ivec2 size_in_pixels() const;
    /// Pixels per layout unit. It is never so high that the layout is smaller than `min_layout_size`.
    [[nodiscard]] float density() const;

private:
    /// Where the window's contents can be, in SDL's coordinates.
    struct Area {
        glm::ivec2 corner{};
        glm::ivec2 size{};
    };

    /// The display, less its panels and the window's frame.
    [[nodiscard]] Area usable_area() const;
    [[nodiscard]] glm::ivec2 size_in_sdl_units() const;
    [[nodiscard]] glm::ivec2 to_sdl_units(glm::vec2 points) const;
    /// Pixels per point.
    [[nodiscard]] float display_scale() const;
    [[nodiscard]] float largest_density() const;
    /// False while it is maximised, minimised or full screen.
    [[nodiscard]] bool has_own_size() const;
    /// Sets the minimum size for the display, and resizes the window to `wanted` as far as that and the display allow.
    void fit(glm::ivec2 wanted);
    void record_placement();

    SDL_Window* window_;
    bool follows_display_ = false;
    float x11_scale_ = 1;
    std::optional<int> interface_percent_;
    /// The usable size and the scale at the last `fit`.
    glm::ivec2 fitted_area_{};
    float fitted_x11_scale_ = 1;
    bool is_maximised_ = false;
    /// In points: the last two sizes that it had while it was not maximised, and its last size of all.
    glm::ivec2 own_size_{};
    glm::ivec2 earlier_own_size_{};
    glm::ivec2 last_size_{};
};

}  // namespace sandtable::app
