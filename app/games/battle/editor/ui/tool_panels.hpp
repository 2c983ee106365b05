#pragma once

#include <array>
#include <string_view>

#include "app/games/battle/editor/map_editor.hpp"
#include "sim/match/match_setup.hpp"

namespace sandtable::app {

/// Who plays each seat in a playtest of the edited map.
using PlaytestSeats = std::array<match::SeatSetup, max_seats>;

// The editor's left column. Each panel takes the room that it needs from the top of `column`.
void draw_tools_panel(Rect& column, MapEditor& editor);
/// The army and the unit type that the regiment tool places.
void draw_unit_palette(Rect& column, MapEditor& editor);
/// The number of seats, mirroring, and who plays each seat.
void draw_seats_panel(Rect& column, MapEditor& editor, PlaytestSeats& players, std::string_view default_bot);

/// The debug overlays' switches, at the bottom of `safe_area`.
void draw_editor_debug_switches(Rect safe_area, MapEditor& editor);

}  // namespace sandtable::app
