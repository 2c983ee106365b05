#pragma once

#include "app/games/battle/editor/ui/editor_fields.hpp"

namespace sandtable::app {

/// Lists the goals, in room taken from the bottom of `column`. A click selects one.
void draw_goal_list(Rect& column, MapEditor& editor);
/// How many rows `draw_goal_properties` draws.
[[nodiscard]] int goal_property_rows(const battle::Goal& goal);
/// The goal's seat, time, radius and regiment, as far as its kind has them.
void draw_goal_properties(ui::Panel& panel, MapEditor& editor, EditorFields& fields, MapObject object);
/// "Hold 60 s", "Destroy blue-3".
[[nodiscard]] std::string short_goal_label(const battle::Goal& goal);

}  // namespace sandtable::app
