#pragma once

#include "app/games/battle/editor/map_editor.hpp"
#include "app/input/input_event.hpp"

namespace sandtable::app {

/// Handles the keys that choose a tool, select, edit or undo. Returns false if the key is left for the camera.
[[nodiscard]] bool handle_editor_key(const InputEvent& event, MapEditor& editor);

}  // namespace sandtable::app
