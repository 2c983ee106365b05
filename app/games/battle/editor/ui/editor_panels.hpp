#pragma once

#include "app/games/battle/editor/map_editor.hpp"
#include "app/input/text_line.hpp"
#include "sim/match/match_setup.hpp"

// The panels round the map editor's table.

namespace sandtable::app {

enum class EditorChoice : std::uint8_t { none, blank, random, open, save, save_a_copy, help, play, leave };

/// Who has each seat when the map is played.
using Players = std::array<match::SeatSetup, most_seats>;

/// The map's name or its description, while it is being typed.
struct Typing {
    std::string battle::Map::* field;
    TextLine line;
};

[[nodiscard]] EditorChoice editor_bar(const Rect& box, Editor& editor);
// Each of these takes the room that it needs off the top of `column`.
void tools_panel(Rect& column, Editor& editor);
void seats_panel(Rect& column, Editor& editor, Players& players, std::string_view default_bot);
void recruits_panel(Rect& column, Editor& editor);
/// Gives the field that was clicked, to be typed in.
[[nodiscard]] std::optional<Typing> map_panel(Rect& column, Editor& editor, const std::optional<Typing>& typing);
void piece_panel(Rect& column, Editor& editor);
void warnings_panel(Rect& column, Editor& editor);
/// The overlays' switches at the foot of `stage`, and over it a line on what to do next.
void editor_footer(Rect stage, Editor& editor);

/// Zones, outlines, grips and first orders, with the banners and the overlays.
void editor_overlay(const Editor& editor);

}  // namespace sandtable::app
