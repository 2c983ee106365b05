#pragma once

#include "app/games/battle/editor/map_editor.hpp"

namespace sandtable::app {

/// Lists the map's warnings, in room taken from the top of `column`. A click on a warning moves the camera to it.
void draw_map_warnings(Rect& column, MapEditor& editor);
/// Draws the editor's message, or else `hint`, or else a hint for the current tool, at the top of `safe_area`.
void draw_editor_prompt(Rect safe_area, const MapEditor& editor, std::string_view hint = {});

}  // namespace sandtable::app
