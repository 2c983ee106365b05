#pragma once

#include "app/games/battle/editor/ui/editor_fields.hpp"
#include "app/games/battle/editor/ui/editor_toolbar.hpp"

namespace sandtable::app {

/// The map's name, description and seed, in room taken from the top of `column`, with the buttons that open the
/// scenario's dialog. Returns the command that was clicked.
[[nodiscard]] EditorCommand draw_map_panel(Rect& column, MapEditor& editor, EditorFields& fields);

}  // namespace sandtable::app
