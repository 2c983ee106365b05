#pragma once

#include "app/platform/window.hpp"

namespace sandtable::app {

/// Whether the window shows the clean view. It lasts from one room's screen to the next.
class CleanViewMode {
public:
    /// Goes full screen.
    void enter(Window& window);
    /// Leaves full screen, unless the window filled the screen before.
    void leave(Window& window);
    /// Advances by `seconds` of wall time. True if the hint has just ended.
    bool advance(float seconds);

    [[nodiscard]] bool is_on() const { return is_on_; }
    /// For a few seconds after entering, a hint says how to leave.
    [[nodiscard]] bool shows_hint() const { return hint_seconds_left_ > 0; }

private:
    bool is_on_ = false;
    bool was_full_screen_ = false;
    float hint_seconds_left_ = 0;
};

}  // namespace sandtable::app
