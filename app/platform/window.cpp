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

std::optional<Key> key_of(SDL_Keycode code) {
    if (code >= SDLK_F2 && code <= SDLK_F10) return key::function(2 + code - SDLK_F2);
    switch (code) {
        case SDLK_UP: return key::up;
        case SDLK_DOWN: return key::down;
        case SDLK_LEFT: return key::left;
        case SDLK_RIGHT: return key::right;
        case SDLK_HOME: return key::home;
        case SDLK_END: return key::end;
        case SDLK_PAGEUP: return key::page_up;
        case SDLK_PAGEDOWN: return key::page_down;
        case SDLK_INSERT: return key::insert;
        case SDLK_F1: return key::help;
        case SDLK_KP_ENTER: return key::enter;
        case SDLK_KP_PLUS: return '+';
        case SDLK_KP_MINUS: return '-';
        // For the other keys that we use, SDL's key code is the key's character.
        default: return code > 0 && code < 128 ? std::optional(static_cast<Key>(code)) : std::nullopt;
    }
}

MouseButton button_of(Uint8 button) {
    if (button == SDL_BUTTON_LEFT) return MouseButton::left;
    return button == SDL_BUTTON_RIGHT ? MouseButton::right : MouseButton::middle;
}

void start_text_input() {
    if (SDL_IsTextInputActive() == SDL_FALSE) SDL_StartTextInput();
}

/// Takes the text of the key press that was just polled. SDL sends it as the next event.
std::string take_text_of_key(KeyModifiers modifiers) {
    SDL_Event next{};
    if (SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_MOUSEWHEEL) != 1 || next.type != SDL_TEXTINPUT)
        return "";
    SDL_PeepEvents(&next, 1, SDL_GETEVENT, SDL_TEXTINPUT, SDL_TEXTINPUT);
    // Some Ctrl shortcuts come with text too. Ctrl with Alt is how Windows reports AltGr, which does type.
    return modifiers.control && !modifiers.alt ? "" : next.text.text;
}

void add_event(imgui_backend::FrameInput& input, const InputEvent& event, TextFocus focus) {
    using enum InputEvent::Kind;
    input.pointer = event.pointer;
    input.wheel_notches += event.notches;
    if (event.kind != wheel) input.modifiers = event.modifiers;
    if (event.kind == press || event.kind == release) {
        input.clicks = event.clicks;
        if (event.button == MouseButton::left) input.left_down = event.kind == press;
        if (event.button == MouseButton::right) input.right_down = event.kind == press;
    } else if (focus == TextFocus::active) {
        input.text += event.text;
        if (event.text.empty()) input.key = event.key;
    }
    // ImGui ignores text while Ctrl is down.
    if (!input.text.empty()) input.modifiers.control = false;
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
    SDL_StopTextInput();
    SDL_AddEventWatch(start_text_input_early, window.get());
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
    SDL_DelEventWatch(start_text_input_early, this);
    if (has_imgui_) imgui_backend::stop();
    if (context_ != nullptr) SDL_GL_DeleteContext(context_);
    if (window_ != nullptr) SDL_DestroyWindow(window_);
    SDL_Quit();
}

bool Window::wait_for_input(double seconds) const {
    return !queue_.is_empty() || text_focus_ == TextFocus::pending ||
           SDL_WaitEventTimeout(nullptr, static_cast<int>(seconds * 1000)) != 0;
}

/// Text input is off while no field has the keyboard, or an input method would swallow the shortcuts. SDL calls this
/// as it reads each event from the system, which is in time for the very next key to produce its text.
int Window::start_text_input_early(void* window, SDL_Event* event) {
    if (event->type == SDL_KEYDOWN &&
        static_cast<Window*>(window)->queue_.opens_text_field(key_of(event->key.keysym.sym).value_or(-1)))
        start_text_input();
    return 0;
}

void Window::poll_events() {
    for (SDL_Event event{}; SDL_PollEvent(&event) != 0;) {
        const SDL_Keycode pressed = event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN;
        // These two keys change the window's size, which must not flicker while one is held.
        if ((pressed == SDLK_F10 || pressed == SDLK_F11) && event.key.repeat != 0) continue;
        if (pressed == SDLK_F11) set_full_screen(!is_full_screen());
        track_held_input(event);
        queue_event(event);
    }
    if (text_focus_ == TextFocus::none && queue_.is_empty() && SDL_IsTextInputActive() == SDL_TRUE) SDL_StopTextInput();
}

void Window::track_held_input(const SDL_Event& event) {
    if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
        const auto key = key_of(event.key.keysym.sym);
        if (key) std::erase(held_keys_, *key);
        if (key && event.type == SDL_KEYDOWN) held_keys_.push_back(*key);
    } else if (event.type == SDL_MOUSEMOTION) {
        // SDL also reports a motion when the window opens under a pointer that is standing still.
        const glm::ivec2 place(event.motion.x, event.motion.y);
        pointer_is_live_ = pointer_is_live_ || (last_motion_ && *last_motion_ != place);
        last_motion_ = place;
    } else if (event.type == SDL_WINDOWEVENT &&
               (event.window.event == SDL_WINDOWEVENT_LEAVE || event.window.event == SDL_WINDOWEVENT_FOCUS_LOST)) {
        pointer_is_live_ = false;
        last_motion_.reset();
    }
}

void Window::queue_event(const SDL_Event& event) {
    using enum InputEvent::Kind;
    if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
        pointer_ = to_layout_units(event.button.x, event.button.y);
        queue_.push({.kind = event.type == SDL_MOUSEBUTTONDOWN ? press : release,
                     .pointer = pointer_,
                     .modifiers = modifiers_,
                     .button = button_of(event.button.button),
                     .clicks = event.button.clicks});
    } else if (event.type == SDL_MOUSEMOTION) {
        pointer_ = to_layout_units(event.motion.x, event.motion.y);
        queue_.push({.kind = motion, .pointer = pointer_, .modifiers = modifiers_});
    } else if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
        // Read from the event, because the keyboard's current state may be several events ahead.
        const unsigned held = event.key.keysym.mod;
        modifiers_ = {(held & KMOD_SHIFT) != 0, (held & (KMOD_CTRL | KMOD_GUI)) != 0, (held & KMOD_ALT) != 0};
        if (const auto key = key_of(event.key.keysym.sym); key && event.type == SDL_KEYDOWN) {
            const InputEvent stroke{.kind = keystroke,
                                    .pointer = pointer_,
                                    .modifiers = modifiers_,
                                    .key = *key,
                                    .text = take_text_of_key(modifiers_)};
            const bool repeats_an_edit = event.key.repeat != 0 && text_focus_ != TextFocus::none && stroke.text.empty();
            repeats_an_edit ? queue_.push_repeated_key(stroke) : queue_.push(stroke);
        }
    } else if (event.type == SDL_MOUSEWHEEL) {
        queue_.push({.kind = wheel, .pointer = pointer_, .notches = event.wheel.y});
    } else if (event.type == SDL_TEXTINPUT) {
        queue_.push({.kind = typing, .pointer = pointer_, .text = event.text.text});
    } else if (event.type == SDL_DROPFILE) {
        const std::unique_ptr<char, decltype(&SDL_free)> path(event.drop.file, SDL_free);
        dropped_file_ = path.get();
    } else if (event.type == SDL_QUIT) {
        close_requested_ = true;
    }
}

std::vector<InputEvent> Window::begin_frame() {
    poll_events();
    std::vector<InputEvent> events = queue_.take_frame(text_focus_);
    const auto now = std::chrono::steady_clock::now();
    const std::chrono::duration<float> elapsed = now - std::exchange(frame_started_, now);
    frame_input_ = {.size = size(),
                    .density = density(),
                    .pointer = frame_input_.pointer,
                    .left_down = frame_input_.left_down,
                    .right_down = frame_input_.right_down,
                    .modifiers = modifiers_,
                    .seconds = std::clamp(elapsed.count(), 0.001F, 1.0F)};
    for (const InputEvent& event : events) add_event(frame_input_, event, text_focus_);
    imgui_backend::begin_frame(frame_input_);
    return events;
}

void Window::end_frame() {
    text_focus_ = imgui_backend::text_focus();
    if (text_focus_ != TextFocus::none) start_text_input();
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
    return queue_.is_empty() ? std::exchange(dropped_file_, std::nullopt) : std::nullopt;
}

bool Window::take_close_request() {
    return queue_.is_empty() && std::exchange(close_requested_, false);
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
