#pragma once

#include "app/games/battle/editor/map_editor.hpp"
#include "app/shell/panels/ground_painter.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {

[[nodiscard]] float past_rows_height(const battle::RegimentSpec& spec);
/// A row for each spell in force on the regiment and each sighting of it, with a button that removes it.
void draw_past_rows(ui::Panel& panel, MapEditor& editor, MapObject regiment);
/// Outlines where each enemy remembers the regiment.
void draw_past_sightings(GroundPainter& ground, const MapEditor& editor, battle::RegimentId regiment);

}  // namespace sandtable::app
