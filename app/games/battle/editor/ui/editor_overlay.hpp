#pragma once

#include "app/games/battle/editor/editor_input.hpp"

namespace sandtable::app {

/// Draws over the editor's field: zones, goals, outlines, drag handles, first orders, banners and the debug overlays.
void draw_editor_overlay(const MapEditor& editor, const EditorInput& input);

}  // namespace sandtable::app
