#pragma once

#include <string>

#include "app/games/battle/story/hold_up_log.hpp"

namespace sandtable::app {

/// Why a regiment is not getting on with its orders.
struct HoldUpText {
    /// "Held up" or "Waiting". Empty if the regiment is only slowed, or is free.
    std::string_view activity = {};
    /// "Held up 12 s by red-3, which is fighting". Empty if the regiment is free.
    std::string sentence = {};
    bool is_held_up = false;
};

/// `log` holds the same viewer's views. If it has not come this far, the text has no duration.
[[nodiscard]] HoldUpText hold_up_text(const battle::View& view, const battle::OwnRegiment& regiment,
                                      const HoldUpLog* log);

}  // namespace sandtable::app
