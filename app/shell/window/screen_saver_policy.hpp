#pragma once

#include "app/shell/match_presenter.hpp"

namespace sandtable::app {

/// Tells a match that can be watched with no input from an idle window, which must let the screen lock.
class ScreenSaverPolicy {
public:
    /// Advances by `seconds` of wall time. `shown` is null while no match is on the screen.
    void advance(const MatchPresenter* shown, float seconds);
    /// True while the match on the screen is running, and its clock has moved lately.
    [[nodiscard]] bool is_match_moving() const { return seconds_left_ > 0; }

private:
    Ticks last_time_{};
    float seconds_left_ = 0;
};

}  // namespace sandtable::app
