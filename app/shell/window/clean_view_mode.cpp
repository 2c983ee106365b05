#include "app/shell/window/clean_view_mode.hpp"

namespace sandtable::app {

void CleanViewMode::enter(Window& window) {
    constexpr float hint_seconds = 3;
    is_on_ = true;
    hint_seconds_left_ = hint_seconds;
    was_full_screen_ = window.is_full_screen();
    window.set_full_screen(true);
}

void CleanViewMode::leave(Window& window) {
    is_on_ = false;
    hint_seconds_left_ = 0;
    if (!was_full_screen_) window.set_full_screen(false);
}

bool CleanViewMode::advance(float seconds) {
    if (!shows_hint()) return false;
    hint_seconds_left_ -= seconds;
    return !shows_hint();
}

}  // namespace sandtable::app
