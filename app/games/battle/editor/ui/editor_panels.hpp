#pragma once

#include "app/games/battle/editor/map_editor.hpp"
#include "sim/match/match_setup.hpp"

// The panels round the map editor's table.

namespace sandtable::app {

enum class EditorCommand : std::uint8_t { none, blank, random, open, save, save_a_copy, help, play, leave };

/// Who has each seat when the map is played.
using PlaytestSeats = std::array<match::SeatSetup, max_seats>;

[[nodiscard]] EditorCommand editor_bar(const Rect& box, MapEditor& editor);
// Each of these takes the room that it needs off the top of `column`.
void tools_panel(Rect& column, MapEditor& editor);
void seats_panel(Rect& column, MapEditor& editor, PlaytestSeats& players, std::string_view default_bot);
void recruits_panel(Rect& column, MapEditor& editor);
void object_panel(Rect& column, MapEditor& editor);
void warnings_panel(Rect& column, MapEditor& editor);
/// The overlays' switches at the foot of `stage`, and over it a line on what to do next.
void editor_footer(Rect stage, MapEditor& editor);

/// Zones, outlines, grips and first orders, with the banners and the overlays.
void editor_overlay(const MapEditor& editor);

}  // namespace sandtable::app
