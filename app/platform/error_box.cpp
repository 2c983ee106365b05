#include "app/platform/error_box.hpp"

#include <SDL.h>

namespace sandtable::app {

void show_error_box(const std::string& message) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Sandtable", message.c_str(), nullptr);
}

}  // namespace sandtable::app
