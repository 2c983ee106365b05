#include "app/platform/sdl_keys.hpp"

#include <SDL.h>

namespace sandtable::app {
namespace {

/// The scancode of each of `KeyboardLayout::positions`. They are in SDL's order, with two gaps.
SDL_Scancode scancode_of(std::size_t index) {
    constexpr std::string_view positions = KeyboardLayout::positions;
    const auto after = [&](char first, SDL_Scancode code) {
        return static_cast<SDL_Scancode>(static_cast<std::size_t>(code) + index - positions.find(first));
    };
    if (positions[index] == '<') return SDL_SCANCODE_NONUSBACKSLASH;
    if (index >= positions.find(';')) return after(';', SDL_SCANCODE_SEMICOLON);
    return index >= positions.find('-') ? after('-', SDL_SCANCODE_MINUS) : after('a', SDL_SCANCODE_A);
}

std::optional<Key> key_of_keycode(SDL_Keycode code) {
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

}  // namespace

KeyboardLayout read_keyboard_layout() {
    KeyboardLayout::Characters characters{};
    for (std::size_t index = 0; index < characters.size(); ++index) {
        const SDL_Keycode code = SDL_GetKeyFromScancode(scancode_of(index));
        if ((code & SDLK_SCANCODE_MASK) == 0) characters[index] = static_cast<char32_t>(code);
    }
    return KeyboardLayout(characters);
}

std::optional<Key> key_of(const SDL_Keysym& pressed) {
    for (std::size_t index = 0; index < KeyboardLayout::positions.size(); ++index) {
        if (scancode_of(index) != pressed.scancode) continue;
        if (const Key key = keyboard_layout().key_at(KeyboardLayout::positions[index]); key != 0) return key;
    }
    return key_of_keycode(pressed.sym);
}

}  // namespace sandtable::app
