#pragma once

#include "app/games/battle/editor/ui/editor_fields.hpp"

namespace sandtable::app {

/// Lists the armies and the teams with their points, in room taken from the top of `column`. A click on an army makes
/// it the one for which regiments and goals are placed.
void draw_army_list(Rect& column, MapEditor& editor);
/// The scenario dialog's page for each army's name, team, bot and stance.
void draw_armies_page(ui::Panel& panel, MapEditor& editor, EditorFields& fields);

}  // namespace sandtable::app
