#pragma once

#include "app/games/battle/editor/ui/editor_fields.hpp"

namespace sandtable::app {

/// The scenario dialog's page for adding unit types and changing their values.
void draw_units_page(ui::Panel& panel, MapEditor& editor, EditorFields& fields, bool& scrolls_to_chosen);

}  // namespace sandtable::app
