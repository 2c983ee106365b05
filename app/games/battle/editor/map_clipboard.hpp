#pragma once

#include <optional>
#include <string>

#include "app/games/battle/editor/map_editor.hpp"

namespace sandtable::app {

// Copying and pasting. The clipboard's text is a map file, so it can be pasted into another map or another window.

/// The selection as a map file. A corner, bend or ford is copied with its whole feature. Orders and goals that name a
/// regiment outside the selection are left out. Empty, with a message, if there is nothing to copy.
[[nodiscard]] std::optional<std::string> copy_selection(MapEditor& editor);
/// The same, and then erases what was copied.
[[nodiscard]] std::optional<std::string> cut_selection(MapEditor& editor);
/// Adds and selects all that the map in `text` holds, centred on `place` or else where it was. Unit types that the
/// edited map lacks come with it. Shows why, if it cannot.
void paste_objects(MapEditor& editor, const std::string& text, std::optional<Point> place);

}  // namespace sandtable::app
