#pragma once

#include "app/games/battle/editor/ui/editor_fields.hpp"
#include "app/games/battle/editor/ui/editor_toolbar.hpp"

namespace sandtable::app {

/// Shows and edits the selection's properties, in room taken from the top of `column`. Returns the command that was
/// clicked.
[[nodiscard]] EditorCommand draw_object_panel(Rect& column, MapEditor& editor, EditorFields& fields);

}  // namespace sandtable::app
