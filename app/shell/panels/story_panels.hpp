#pragma once

#include "app/shell/match_controller.hpp"

namespace sandtable::app {

inline constexpr float score_height = 84;

/// Draws each side's name and chance of winning, and the clock, at the top of `area`, and cuts their space off it.
void draw_score(Rect& area, const MatchController& controller);
/// Draws the headline of the moment, if any, at the top of `area`.
void draw_headline(const Rect& area, const MatchController& controller);

}  // namespace sandtable::app
