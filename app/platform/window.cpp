#include "app/platform/window.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include <SDL.h>
#include <fmt/format.h>

#include "app/platform/gl.hpp"
#include "app/platform/imgui_backend.hpp"
#include "app/platform/panel_cache.hpp"
#include "app/platform/video_driver.hpp"

namespace sandtable::app {
namespace {

#ifdef __linux__
constexpr std::string_view offscreen_refusal =
    "A picture needs OpenGL 3.3 through EGL, which this machine does not offer ({}). On Debian or Ubuntu, install "
    "libegl1, libegl-mesa0, libgl1 and libgl1-mesa-dri.";
#else
constexpr std::string_view offscreen_refusal =
    "A picture needs OpenGL 3.3, which this machine does not offer ({}). Install or update its graphics driver.";
#endif

}  // namespace

Result<std::unique_ptr<Window>> Window::open(Sizing sizing) {
    // Windows then gives each monitor's own scale, and SDL's coordinates are points there, as on Wayland and macOS.
    if (sizing == Sizing::scaled) SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    WindowInput::set_hints();
    // A streamer works in other windows while this one fills a screen.
    SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    std::unique_ptr<Window> window(new Window);
    auto warning = start_desktop_video();
    if (!warning) return pass_on(warning);
    window->warning_ = std::move(*warning);
    if (!window->create(sizing)) {
        return refuse(
            error::unavailable,
            fmt::format("The window needs OpenGL 3.3, which this display does not offer ({}).", SDL_GetError()));
    }
    if (sizing == Sizing::fixed) SDL_ShowWindow(window->window_);
    window->input_ = std::make_unique<WindowInput>();
    if (window->software_rendered_) window->panel_cache_ = std::make_unique<PanelCache>();
    imgui_backend::start();
    window->has_imgui_ = true;
    return window;
}

Result<std::unique_ptr<Window>> Window::open_offscreen() {
    std::unique_ptr<Window> window(new Window);
    if (!start_offscreen_video() || !window->create(Sizing::fixed))
        return refuse(error::unavailable, fmt::format(offscreen_refusal, SDL_GetError()));
    imgui_backend::start();
    window->has_imgui_ = true;
    return window;
}

bool Window::create(Sizing sizing) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    // macOS offers no other kind of core context.
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    // The field is drawn off screen, and `gpu::Compositor` is faster with no depth buffer.
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    Uint32 flags = SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIDDEN;
    if (sizing == Sizing::scaled) flags |= SDL_WINDOW_ALLOW_HIGHDPI;
    window_ = SDL_CreateWindow("Sandtable", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, min_layout_size.x,
                               min_layout_size.y, flags);
    geometry_ = WindowGeometry(window_);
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

void Window::show(const WindowPlacement& placement, std::optional<int> interface_percent) {
    geometry_.show(placement, interface_percent);
    SDL_GL_SetSwapInterval(1);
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
            geometry_.handle(event);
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

bool Window::is_in_front() const {
    return !is_minimised() && (SDL_GetWindowFlags(window_) & (SDL_WINDOW_INPUT_FOCUS | SDL_WINDOW_FULLSCREEN)) != 0;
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

void Window::disable_vsync() {
    SDL_GL_SetSwapInterval(0);
}

}  // namespace sandtable::app
