#include "app/platform/window.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include <SDL.h>
#include <fmt/format.h>

#include "app/platform/gl.hpp"
#include "app/platform/imgui_backend.hpp"

namespace sandtable::app {
namespace {

constexpr glm::ivec2 first_size{1280, 720};
constexpr glm::ivec2 least_size{1024, 640};

/// With no display, SDL falls back on a driver that shows nothing.
bool has_display() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return SDL_getenv("SDL_VIDEODRIVER") != nullptr ||
           (driver != "offscreen" && driver != "dummy" && driver != "evdev");
}

std::optional<Key> key_of(SDL_Keycode code) {
    if (code >= SDLK_F2 && code <= SDLK_F9) return key::function(2 + code - SDLK_F2);
    switch (code) {
        case SDLK_UP: return key::up;
        case SDLK_DOWN: return key::down;
        case SDLK_LEFT: return key::left;
        case SDLK_RIGHT: return key::right;
        case SDLK_HOME: return key::home;
        case SDLK_END: return key::end;
        case SDLK_PAGEUP: return key::page_up;
        case SDLK_PAGEDOWN: return key::page_down;
        case SDLK_F1: return key::help;
        case SDLK_KP_ENTER: return key::enter;
        case SDLK_KP_PLUS: return '+';
        case SDLK_KP_MINUS: return '-';
        // SDL numbers the other keys that matter here by their characters.
        default: return code > 0 && code < 128 ? std::optional(static_cast<Key>(code)) : std::nullopt;
    }
}

Button button_of(Uint8 button) {
    if (button == SDL_BUTTON_LEFT) return Button::left;
    return button == SDL_BUTTON_RIGHT ? Button::right : Button::middle;
}

}  // namespace

Result<std::unique_ptr<Window>> Window::open() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
#ifdef __linux__
    // Where there is no Wayland, its library prints an error merely for being asked.
    if (SDL_getenv("WAYLAND_DISPLAY") == nullptr) SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,kmsdrm");
#endif
    std::unique_ptr<Window> window(new Window);
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || !has_display()) return refuse(error::unavailable, "There is no display.");
    if (!window->create()) {
        return refuse(
            error::unavailable,
            fmt::format("The window needs OpenGL 3.3, which this display does not offer ({}).", SDL_GetError()));
    }
    const std::string_view renderer = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    window->software_rendered_ =
        renderer.contains("llvmpipe") || renderer.contains("softpipe") || renderer.contains("Software");
    SDL_SetWindowMinimumSize(window->window_, least_size.x, least_size.y);
    SDL_ShowWindow(window->window_);
    SDL_GL_SetSwapInterval(1);
    SDL_StopTextInput();
    imgui_backend::start();
    window->has_imgui_ = true;
    return window;
}

Result<std::unique_ptr<Window>> Window::open_offscreen() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // Above whatever the environment asks for, so that no display is ever touched.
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
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    window_ = SDL_CreateWindow("Sandtable", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, first_size.x, first_size.y,
                               SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
    if (window_ != nullptr) context_ = SDL_GL_CreateContext(window_);
    return context_ != nullptr && load_gl(SDL_GL_GetProcAddress);
}

Window::~Window() {
    if (has_imgui_) imgui_backend::stop();
    if (context_ != nullptr) SDL_GL_DeleteContext(context_);
    if (window_ != nullptr) SDL_DestroyWindow(window_);
    SDL_Quit();
}

bool Window::wait_for_input(double seconds) {
    return SDL_WaitEventTimeout(nullptr, static_cast<int>(seconds * 1000)) != 0;
}

std::vector<InputEvent> Window::begin_frame() {
    using enum InputEvent::Kind;
    std::vector<InputEvent> inputs;
    int wheel_notches = 0;
    SDL_Event event{};
    for (bool clicked = false; !clicked && SDL_PollEvent(&event) != 0;) {
        clicked = event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
        if (clicked) {
            const bool down = event.type == SDL_MOUSEBUTTONDOWN;
            move_pointer(event.button.x, event.button.y);
            if (event.button.button == SDL_BUTTON_LEFT) left_down_ = down;
            if (event.button.button == SDL_BUTTON_RIGHT) right_down_ = down;
            inputs.push_back({.kind = down ? press : release,
                              .pointer = pointer_,
                              .modifiers = modifiers_,
                              .button = button_of(event.button.button)});
        } else if (event.type == SDL_MOUSEMOTION) {
            move_pointer(event.motion.x, event.motion.y);
            inputs.push_back({.kind = motion, .pointer = pointer_, .modifiers = modifiers_});
        } else if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
            // From the event, since the keyboard's present state may be several events ahead.
            const unsigned held = event.key.keysym.mod;
            modifiers_ = {(held & KMOD_SHIFT) != 0, (held & (KMOD_CTRL | KMOD_GUI)) != 0, (held & KMOD_ALT) != 0};
            if (const auto key = key_of(event.key.keysym.sym); key && event.type == SDL_KEYDOWN) {
                inputs.push_back({.kind = keystroke, .pointer = pointer_, .modifiers = modifiers_, .key = *key});
            }
        } else if (event.type == SDL_MOUSEWHEEL) {
            wheel_notches += event.wheel.y;
            inputs.push_back({.kind = wheel, .pointer = pointer_, .notches = event.wheel.y});
        } else if (event.type == SDL_TEXTINPUT) {
            inputs.push_back({.kind = typing, .pointer = pointer_, .text = event.text.text});
        } else if (event.type == SDL_DROPFILE) {
            const std::unique_ptr<char, decltype(&SDL_free)> path(event.drop.file, SDL_free);
            dropped_file_ = path.get();
        } else {
            close_requested_ = close_requested_ || event.type == SDL_QUIT;
        }
    }
    imgui_backend::begin_frame({size(), density(), pointer_, left_down_, right_down_, modifiers_.shift, wheel_notches});
    return inputs;
}

void Window::end_frame() {
    imgui_backend::end_frame();
    SDL_GL_SwapWindow(window_);
}

bool Window::is_minimised() const {
    return (SDL_GetWindowFlags(window_) & SDL_WINDOW_MINIMIZED) != 0;
}

void Window::move_pointer(int x, int y) {
    // On some HiDPI screens the system's own units are not pixels either.
    glm::ivec2 system_size{};
    SDL_GetWindowSize(window_, &system_size.x, &system_size.y);
    pointer_ = glm::vec2(x, y) / glm::vec2(system_size) * size();
}

void Window::centre_pointer() {
    glm::ivec2 system_size;
    SDL_GetWindowSize(window_, &system_size.x, &system_size.y);
    SDL_WarpMouseInWindow(window_, system_size.x / 2, system_size.y / 2);
}

float Window::density() const {
    const glm::vec2 times_first_size = glm::vec2(size_in_pixels()) / glm::vec2(first_size);
    const float room = std::max(std::min(times_first_size.x, times_first_size.y), 0.25F);
    // A larger window gives some of its room to the field, and the rest to larger panels, in quarter steps.
    return room < 1 ? room : std::max(std::floor(room / 1.2F * 4 + 0.01F) / 4, 1.0F);
}

void Window::disable_vsync() {
    SDL_GL_SetSwapInterval(0);
}

void Window::set_text_input(bool wanted) {
    if (wanted != (SDL_IsTextInputActive() == SDL_TRUE)) wanted ? SDL_StartTextInput() : SDL_StopTextInput();
}

glm::ivec2 Window::size_in_pixels() const {
    glm::ivec2 size{};
    SDL_GL_GetDrawableSize(window_, &size.x, &size.y);
    return size;
}

void copy_to_clipboard(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

std::string clipboard_text() {
    const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
    return text ? text.get() : "";
}

}  // namespace sandtable::app
