#include "app/platform/paths.hpp"

#include <SDL.h>

#include "sim/os/this_process.hpp"

namespace sandtable::app {
namespace {

/// Converts and frees a string that SDL allocated. SDL gives null if the system has no such folder.
std::filesystem::path path_from(char* text) {
    std::filesystem::path path = text == nullptr ? "." : text;
    SDL_free(text);
    return path;
}

}  // namespace

std::filesystem::path share_dir() {
    // `share` is beside the program in a build folder, and beside `bin` in an installation.
    const std::filesystem::path folder = path_from(SDL_GetBasePath());
    std::error_code ignored;
    return exists(folder / "share", ignored) ? folder / "share" : (folder / "../share/sandtable").lexically_normal();
}

void set_xlib_locale_dir() {
    const std::filesystem::path locales = share_dir() / "x11-locale";
    std::error_code ignored;
    if (exists(locales, ignored)) os::set_default_environment_variable("XLOCALEDIR", locales.string());
}

}  // namespace sandtable::app
