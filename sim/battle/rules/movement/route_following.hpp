#pragma once

#include <span>

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// Plans the quickest route. If there is none, the regiment heads straight for the goal and is soon reported blocked.
void plan_route(const Battle& battle, Regiment& regiment, Point goal);
/// Sets a route that has been planned already.
void set_route(const Battle& battle, Regiment& regiment, Point goal, std::span<const Point> waypoints);

/// Whether the regiment's route leads to `goal` and the regiment has come as near as it can.
[[nodiscard]] bool has_arrived(const Regiment& regiment, Point goal);

/// Keeps each regiment's route leading to its goal, and reports the regiments that are blocked.
void update_routes(Battle& battle);

}  // namespace sandtable::battle
