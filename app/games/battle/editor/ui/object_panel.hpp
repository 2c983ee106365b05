#pragma once

#include "app/games/battle/editor/map_editor.hpp"

namespace sandtable::app {

/// Shows and edits the selected object's properties, in room taken from the top of `column`.
void draw_object_panel(Rect& column, MapEditor& editor);

}  // namespace sandtable::app
