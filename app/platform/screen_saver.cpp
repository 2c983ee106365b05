#include "app/platform/screen_saver.hpp"

#include <string_view>

#include <SDL.h>

#include "app/platform/shared_library.hpp"

namespace sandtable::app {
namespace {

/// Where no screen saver answers on D-Bus, SDL suspends X11's own, and then never resumes it.
void resume_x11_screen_saver() {
    if (std::string_view(SDL_GetCurrentVideoDriver()) != "x11") return;
    // Only the connection that suspended it can resume it, and SDL's OpenGL context is on that one.
    const auto current_display = reinterpret_cast<void* (*)()>(SDL_GL_GetProcAddress("glXGetCurrentDisplay"));
    void* display = current_display != nullptr ? current_display() : nullptr;
    // Static, because Xlib calls into this library as the connection closes.
    static const SharedLibrary extension("libXss.so.1");
    if (display != nullptr && extension.is_loaded())
        extension.symbol<void(void*, int)>("XScreenSaverSuspend")(display, 0);
}

}  // namespace

void keep_screen_on(bool keep) {
    if (keep == keeps_screen_on()) return;
    if (keep) return SDL_DisableScreenSaver();
    SDL_EnableScreenSaver();
    resume_x11_screen_saver();
}

bool keeps_screen_on() {
    return SDL_IsScreenSaverEnabled() == SDL_FALSE;
}

}  // namespace sandtable::app
