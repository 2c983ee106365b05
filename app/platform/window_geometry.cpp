#include "app/platform/window_geometry.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <SDL.h>
#include <glm/common.hpp>

#include "app/platform/x11_scale.hpp"

namespace sandtable::app {
namespace {

/// In points. A display that is hardly larger allows a smaller window.
constexpr glm::vec2 min_window_size{1024, 640};
/// In points, for a title bar and a panel, where SDL cannot measure the window's frame: on Wayland and macOS.
constexpr int assumed_frame_height = 72;

}  // namespace

void WindowGeometry::show(const WindowPlacement& placement, std::optional<int> interface_percent) {
    follows_display_ = true;
    interface_percent_ = interface_percent;
    x11_scale_ = read_x11_scale();
    const glm::ivec2 wanted = to_sdl_units({placement.width, placement.height});
    fit(wanted);
    const Area area = usable_area();
    const glm::ivec2 corner = area.corner + (area.size - size_in_sdl_units()) / 2;
    SDL_SetWindowPosition(window_, corner.x, corner.y);
    record_placement();
    earlier_own_size_ = own_size_;
    // Some desktops do not tell how much room their panels and frames take, so only they can fill a display exactly.
    is_maximised_ = placement.maximised || wanted.x > area.size.x || wanted.y > area.size.y;
    SDL_ShowWindow(window_);
    // Not earlier: SDL 2.26 keeps a hidden window's size, for which a Wayland compositor disconnects it.
    if (is_maximised_) SDL_MaximizeWindow(window_);
}

void WindowGeometry::handle(const SDL_Event& event) {
    if (!follows_display_ || (event.type != SDL_WINDOWEVENT && event.type != SDL_DISPLAYEVENT)) return;
    // No event tells of a new scale on X11, but the user has to leave this window to set one.
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED)
        x11_scale_ = read_x11_scale();
    // The usable area also changes once X11's window manager has framed the window.
    if (has_own_size() && (usable_area().size != fitted_area_ || x11_scale_ != fitted_x11_scale_))
        fit(glm::round(glm::vec2(size_in_sdl_units()) * x11_scale_ / fitted_x11_scale_));
    record_placement();
}

WindowPlacement WindowGeometry::placement() const {
    // X11 may report the new size of a window before it reports that the window is maximised.
    const glm::ivec2 size = is_maximised_ && own_size_ == last_size_ ? earlier_own_size_ : own_size_;
    return {size.x, size.y, is_maximised_};
}

void WindowGeometry::set_interface_percent(std::optional<int> percent) {
    if (std::exchange(interface_percent_, percent) == percent || !percent || !has_own_size()) return;
    fit(glm::max(size_in_sdl_units(), to_sdl_units(glm::vec2(min_layout_size * *percent) / 100.0F)));
}

int WindowGeometry::largest_interface_percent() const {
    return static_cast<int>(std::lround(largest_density() / display_scale() * 100));
}

glm::ivec2 WindowGeometry::size_in_pixels() const {
    glm::ivec2 size{};
    SDL_GL_GetDrawableSize(window_, &size.x, &size.y);
    return size;
}

float WindowGeometry::density() const {
    const float largest = largest_density();
    if (interface_percent_) return std::min(display_scale() * static_cast<float>(*interface_percent_) / 100, largest);
    // A larger window gives part of the extra space to the field. The rest enlarges the panels, in steps of 25%.
    const float grown = std::floor(largest / 1.2F * 4 + 0.01F) / 4;
    return std::min(std::max(grown, display_scale()), largest);
}

WindowGeometry::Area WindowGeometry::usable_area() const {
    SDL_Rect usable{};
    if (SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window_), &usable) != 0 || usable.w <= 0 || usable.h <= 0)
        return {};
    glm::ivec2 top_left{};
    glm::ivec2 bottom_right{};
    if (SDL_GetWindowBordersSize(window_, &top_left.y, &top_left.x, &bottom_right.y, &bottom_right.x) != 0)
        top_left.y = assumed_frame_height;
    return {glm::ivec2(usable.x, usable.y) + top_left, glm::ivec2(usable.w, usable.h) - top_left - bottom_right};
}

glm::ivec2 WindowGeometry::size_in_sdl_units() const {
    glm::ivec2 size{};
    SDL_GetWindowSize(window_, &size.x, &size.y);
    return size;
}

glm::ivec2 WindowGeometry::to_sdl_units(glm::vec2 points) const {
    return glm::round(points * x11_scale_);
}

float WindowGeometry::display_scale() const {
    const float ratio = static_cast<float>(size_in_pixels().x) / static_cast<float>(std::max(size_in_sdl_units().x, 1));
    // Both sizes are whole numbers, so at a fractional scale their ratio wavers as the window is resized.
    constexpr float steps = 120;
    return x11_scale_ * std::max(std::round(ratio * steps) / steps, 1.0F);
}

float WindowGeometry::largest_density() const {
    const glm::vec2 by_axis = glm::vec2(size_in_pixels()) / glm::vec2(min_layout_size);
    return std::max(std::min(by_axis.x, by_axis.y), 0.25F);
}

bool WindowGeometry::has_own_size() const {
    return (SDL_GetWindowFlags(window_) & (SDL_WINDOW_MAXIMIZED | SDL_WINDOW_MINIMIZED | SDL_WINDOW_FULLSCREEN)) == 0;
}

void WindowGeometry::fit(glm::ivec2 wanted) {
    const Area area = usable_area();
    fitted_area_ = area.size;
    fitted_x11_scale_ = x11_scale_;
    // SDL knows of no display while the monitor is unplugged.
    if (area.size.x <= 0 || area.size.y <= 0) return;

    const glm::ivec2 least = glm::min(to_sdl_units(min_window_size), area.size * 4 / 5);
    glm::ivec2 least_before{};
    SDL_GetWindowMinimumSize(window_, &least_before.x, &least_before.y);
    if (least != least_before) SDL_SetWindowMinimumSize(window_, least.x, least.y);

    const glm::ivec2 size = glm::clamp(wanted, least, area.size);
    if (size == size_in_sdl_units()) return;
    glm::ivec2 corner{};
    SDL_GetWindowPosition(window_, &corner.x, &corner.y);
    corner = glm::clamp(corner - (size - size_in_sdl_units()) / 2, area.corner, area.corner + area.size - size);
    SDL_SetWindowSize(window_, size.x, size.y);
    SDL_SetWindowPosition(window_, corner.x, corner.y);
}

void WindowGeometry::record_placement() {
    const Uint32 flags = SDL_GetWindowFlags(window_);
    if ((flags & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_FULLSCREEN)) != 0) return;
    last_size_ = glm::round(glm::vec2(size_in_sdl_units()) / x11_scale_);
    is_maximised_ = (flags & SDL_WINDOW_MAXIMIZED) != 0;
    if (!is_maximised_ && last_size_ != own_size_) earlier_own_size_ = std::exchange(own_size_, last_size_);
}

}  // namespace sandtable::app
