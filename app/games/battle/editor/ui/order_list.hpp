#pragma once

#include "app/games/battle/editor/map_editor.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {

/// The height that `draw_order_list` needs to show all the regiment's orders without scrolling.
[[nodiscard]] float order_list_height(const battle::RegimentSpec& spec);
/// Draws the buttons that give a scenario's regiment an order, and its orders, in the rest of `panel`.
void draw_order_list(ui::Panel& panel, MapEditor& editor, MapObject regiment);

}  // namespace sandtable::app
