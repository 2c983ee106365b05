#include "app/platform/window.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <utility>

#include <SDL.h>
#include <fmt/format.h>

#include "app/platform/gl.hpp"
#include "app/platform/imgui_backend.hpp"
#include "app/platform/panel_cache.hpp"

namespace sandtable::app {
namespace {

constexpr glm::ivec2 initial_window_size{1280, 720};
constexpr glm::ivec2 min_window_size{1024, 640};

/// With no display, SDL falls back on a driver that shows nothing.
bool has_display() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return SDL_getenv("SDL_VIDEODRIVER") != nullptr ||
           (driver != "offscreen" && driver != "dummy" && driver != "evdev");
}

}  // namespace

Result<std::unique_ptr<Window>> Window::open() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    // A streamer works in other windows while this one fills a screen.
    SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
#ifdef __linux__
    // Without a Wayland display, merely trying that driver makes its library print an error.
    if (SDL_getenv("WAYLAND_DISPLAY") == nullptr) SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,kmsdrm");
#endif
    std::unique_ptr<Window> window(new Window);
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || !has_display()) return refuse(error::unavailable, "There is no display.");
    if (!window->create()) {
        return refuse(
            error::unavailable,
            fmt::format("The window needs OpenGL 3.3, which this display does not offer ({}).", SDL_GetError()));
    }
    SDL_SetWindowMinimumSize(window->window_, min_window_size.x, min_window_size.y);
    SDL_ShowWindow(window->window_);
    SDL_GL_SetSwapInterval(1);
    window->input_ = std::make_unique<WindowInput>();
    if (window->software_rendered_) window->panel_cache_ = std::make_unique<PanelCache>();
    imgui_backend::start();
    window->has_imgui_ = true;
    return window;
}

Result<std::unique_ptr<Window>> Window::open_offscreen() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // Override the environment, so that no display is ever opened.
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
    std::unique_ptr<Window> window(new Window);
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || !window->create()) {
        return refuse(
            error::unavailable,
            fmt::format("A picture needs OpenGL 3.3 through EGL, which this machine does not offer ({}). On Debian "
                        "or Ubuntu, install libegl1, libegl-mesa0, libgl1 and libgl1-mesa-dri.",
                        SDL_GetError()));
    }
    imgui_backend::start();
    window->has_imgui_ = true;
    return window;
}

bool Window::create() {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    // The field is drawn off screen, and `gpu::Compositor` is faster with no depth buffer.
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    window_ = SDL_CreateWindow("Sandtable", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, initial_window_size.x,
                               initial_window_size.y,
                               SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
    if (window_ != nullptr) context_ = SDL_GL_CreateContext(window_);
    if (context_ == nullptr || !load_gl(SDL_GL_GetProcAddress)) return false;
    const std::string_view renderer = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    software_rendered_ =
        renderer.contains("llvmpipe") || renderer.contains("softpipe") || renderer.contains("Software");
    return true;
}

Window::Window() = default;

Window::~Window() {
    panel_cache_.reset();
    input_.reset();
    if (has_imgui_) imgui_backend::stop();
    if (context_ != nullptr) SDL_GL_DeleteContext(context_);
    if (window_ != nullptr) SDL_DestroyWindow(window_);
    SDL_Quit();
}

bool Window::wait_for_input(double seconds) const {
    return input_->needs_frame() || SDL_WaitEventTimeout(nullptr, static_cast<int>(seconds * 1000)) != 0;
}

void Window::poll_events() {
    for (SDL_Event event{}; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_F11) {
            // The window must not flicker while the key is held.
            if (event.key.repeat == 0) set_full_screen(!is_full_screen());
        } else if (event.type == SDL_DROPFILE) {
            const std::unique_ptr<char, decltype(&SDL_free)> path(event.drop.file, SDL_free);
            dropped_file_ = path.get();
        } else if (event.type == SDL_QUIT) {
            close_requested_ = true;
        } else {
            input_->handle(event, to_layout_units(1, 1));
        }
    }
}

std::vector<InputEvent> Window::begin_frame() {
    poll_events();
    const auto now = std::chrono::steady_clock::now();
    const std::chrono::duration<float> elapsed = now - std::exchange(frame_started_, now);
    auto [events, for_imgui] = input_->take_frame();
    for_imgui.size = size();
    for_imgui.density = density();
    for_imgui.seconds = std::clamp(elapsed.count(), 0.001F, 1.0F);
    imgui_backend::begin_frame(for_imgui);
    return std::move(events);
}

void Window::end_frame() {
    input_->set_text_focus(imgui_backend::text_focus());
    panel_cache_ ? panel_cache_->end_frame() : imgui_backend::end_frame();
}

double Window::wait_until_drawn() const {
    glFinish();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - frame_started_).count();
}

void Window::show_frame() {
    SDL_GL_SwapWindow(window_);
}

std::optional<std::filesystem::path> Window::take_dropped_file() {
    return input_->is_empty() ? std::exchange(dropped_file_, std::nullopt) : std::nullopt;
}

bool Window::take_close_request() {
    return input_->is_empty() && std::exchange(close_requested_, false);
}

bool Window::is_minimised() const {
    return (SDL_GetWindowFlags(window_) & SDL_WINDOW_MINIMIZED) != 0;
}

void Window::set_full_screen(bool full) {
    // A desktop that refuses leaves the window as it is, which `is_full_screen` reports.
    SDL_SetWindowFullscreen(window_, full ? static_cast<Uint32>(SDL_WINDOW_FULLSCREEN_DESKTOP) : 0U);
}

bool Window::is_full_screen() const {
    return (SDL_GetWindowFlags(window_) & SDL_WINDOW_FULLSCREEN) != 0;
}

glm::vec2 Window::to_layout_units(int x, int y) const {
    // On some HiDPI screens SDL's coordinates are not pixels, so scale by the window's size in SDL's units.
    glm::ivec2 system_size{};
    SDL_GetWindowSize(window_, &system_size.x, &system_size.y);
    return glm::vec2(x, y) / glm::vec2(system_size) * size();
}

void Window::centre_pointer() {
    glm::ivec2 system_size;
    SDL_GetWindowSize(window_, &system_size.x, &system_size.y);
    SDL_WarpMouseInWindow(window_, system_size.x / 2, system_size.y / 2);
}

float Window::density() const {
    const glm::vec2 scale_by_axis = glm::vec2(size_in_pixels()) / glm::vec2(initial_window_size);
    const float scale = std::max(std::min(scale_by_axis.x, scale_by_axis.y), 0.25F);
    // A larger window gives part of the extra space to the field. The rest enlarges the panels, in steps of 25%.
    return scale < 1 ? scale : std::max(std::floor(scale / 1.2F * 4 + 0.01F) / 4, 1.0F);
}

void Window::disable_vsync() {
    SDL_GL_SetSwapInterval(0);
}

glm::ivec2 Window::size_in_pixels() const {
    glm::ivec2 size{};
    SDL_GL_GetDrawableSize(window_, &size.x, &size.y);
    return size;
}

}  // namespace sandtable::app
