#include "app/platform/video_driver.hpp"

#include <string_view>

#include <SDL.h>

#include "app/platform/wayland_decorations.hpp"

namespace sandtable::app {
namespace {

#ifdef __linux__
constexpr bool chooses_video_driver = true;
#else
constexpr bool chooses_video_driver = false;
#endif

bool start_video() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    return SDL_Init(SDL_INIT_VIDEO) == 0;
}

/// With no display, SDL falls back on a driver that shows nothing.
bool has_display() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return SDL_getenv("SDL_VIDEODRIVER") != nullptr ||
           (driver != "offscreen" && driver != "dummy" && driver != "evdev");
}

}  // namespace

Result<std::string> start_desktop_video() {
    const bool is_wayland = chooses_video_driver && SDL_getenv("WAYLAND_DISPLAY") != nullptr;
    const bool lacks_title_bars = is_wayland && !wayland_compositor_draws_title_bars();
    // SDL draws its own title bar only with libdecor, which conda-forge's build lacks. XWayland's windows always get
    // one.
    if (lacks_title_bars) SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,wayland");
    // Without a Wayland display, merely trying that driver makes its library print an error.
    if (chooses_video_driver && !is_wayland) SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,kmsdrm");
    // SDL2 over SDL3 would otherwise measure a Wayland window in pixels, and hide the display's scale.
    SDL_SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", SDL_HINT_OVERRIDE);
    if (!start_video() || !has_display()) return refuse(error::unavailable, "There is no display.");
    if (!lacks_title_bars || std::string_view(SDL_GetCurrentVideoDriver()) != "wayland") return "";
    return "this Wayland desktop draws no title bars. If the window has none, run it through XWayland, or hold Super "
           "and drag to move it. F11 fills the screen.";
}

bool start_offscreen_video() {
    // The offscreen driver needs EGL, which Windows and macOS do not have.
    if (chooses_video_driver) {
        // Override the environment, so that no display is ever opened.
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
        SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
    }
    // Keeps a program that only takes pictures out of the Dock.
    SDL_SetHint(SDL_HINT_MAC_BACKGROUND_APP, "1");
    return start_video();
}

}  // namespace sandtable::app
