#pragma once

#include <array>

#include "app/games/battle/editor/editor_files.hpp"
#include "app/games/battle/editor/map_editor.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {

/// Who plays each seat in a playtest of the edited map.
using PlaytestSeats = std::array<PlaytestPlayer, max_seats>;

// The editor's left column. Each panel takes the room that it needs from the top of `column`.
void draw_tools_panel(Rect& column, MapEditor& editor);
/// What the current tool places: a circle or a polygon, a unit type, or a kind of goal.
void draw_tool_options(Rect& column, MapEditor& editor);
/// The number of seats, mirroring, and who plays each seat. Left out if it does not fit.
void draw_seats_panel(Rect& column, MapEditor& editor, PlaytestSeats& players);

/// The rules' unit types with their points, from which `MapEditor::new_regiment_type` is chosen.
void draw_unit_type_list(const ui::Panel& panel, Rect box, std::string_view prefix, MapEditor& editor,
                         bool scrolls_to_chosen = false);

/// The debug overlays' switches, at the bottom of `safe_area`.
void draw_editor_debug_switches(Rect safe_area, MapEditor& editor);

}  // namespace sandtable::app
