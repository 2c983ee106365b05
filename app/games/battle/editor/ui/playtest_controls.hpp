#pragma once

#include "app/games/battle/editor/playtest/playtest_lab.hpp"

namespace sandtable::app {

// The open playtest's left column. Each panel takes the room that it needs from the top of `column`.
/// The number of games, each seat's bot, and the buttons that play and stop.
void draw_playtest_setup(Rect& column, PlaytestLab& lab, MapEditor& editor);
/// Which heat map is shown, and its legend.
void draw_heat_choices(Rect& column, PlaytestLab& lab);

/// While the map is being edited, a line at the bottom of `safe_area` that leads back to the results.
void draw_playtest_strip(Rect safe_area, PlaytestLab& lab, MapEditor& editor);
/// "140 of 200 games".
[[nodiscard]] std::string playtest_progress_text(const PlaytestRunner& runner);

}  // namespace sandtable::app
