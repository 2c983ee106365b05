#pragma once

#include "sim/battle/model/map.hpp"

namespace sandtable::content {

// What the lobby and the command line can add to any map. The map must have an army for each seat.

/// Gives every team the goal of holding the middle of the field. The circle grows if water or rocks fill the middle.
void add_central_goals(battle::Map& map, const battle::Rulebook& rules);

/// Adds regiments to each team with fewer points than the strongest, by repeating those that it has.
void even_out_points(battle::Map& map, const battle::Rulebook& rules);

}  // namespace sandtable::content
