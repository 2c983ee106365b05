#include "app/platform/x11_scale.hpp"

#include <algorithm>
#include <string_view>

#include <SDL.h>

#include "app/platform/shared_library.hpp"

namespace sandtable::app {

// SDL 2.26's `SDL_GetDisplayDPI` gives the monitor's physical density, and not the scale that the user has chosen.
float read_x11_scale() {
    constexpr double unscaled_dpi = 96;
    if (std::string_view(SDL_GetCurrentVideoDriver()) != "x11") return 1;
    const SharedLibrary xlib("libX11.so.6");
    // A new connection, because Xlib reads the resources only as it connects.
    void* display = xlib.is_loaded() ? xlib.symbol<void*(const char*)>("XOpenDisplay")(nullptr) : nullptr;
    if (display == nullptr) return 1;
    const char* text = xlib.symbol<char*(void*, const char*, const char*)>("XGetDefault")(display, "Xft", "dpi");
    const double dpi = text != nullptr ? SDL_atof(text) : 0;
    xlib.symbol<int(void*)>("XCloseDisplay")(display);
    return static_cast<float>(std::clamp(dpi / unscaled_dpi, 1.0, 4.0));
}

}  // namespace sandtable::app
