#include "app/platform/paths.hpp"

#include <SDL.h>

namespace sandtable::app {
namespace {

/// Takes over a string that SDL has allocated. It is null where the system has no such place.
std::filesystem::path path_from(char* text) {
    std::filesystem::path path = text == nullptr ? "." : text;
    SDL_free(text);
    return path;
}

}  // namespace

std::filesystem::path share_dir() {
    return path_from(SDL_GetBasePath()) / "share";
}

std::filesystem::path default_data_dir() {
    return path_from(SDL_GetPrefPath("", "sandtable"));
}

}  // namespace sandtable::app
