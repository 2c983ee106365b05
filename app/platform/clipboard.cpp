#include "app/platform/clipboard.hpp"

#include <memory>

#include <SDL.h>

namespace sandtable::app {

void copy_to_clipboard(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

std::string clipboard_text() {
    const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
    return text ? text.get() : "";
}

}  // namespace sandtable::app
