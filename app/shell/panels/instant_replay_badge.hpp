#pragma once

#include "app/shell/match_controller.hpp"

namespace sandtable::app {

/// While the last turn's best moment is played again, says so at the left of `area`, below any headline.
void draw_instant_replay_badge(Rect area, const MatchController& controller);

}  // namespace sandtable::app
