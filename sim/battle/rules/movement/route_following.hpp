#pragma once

#include <span>

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// Plots the quickest route. Where there is none the regiment heads straight for the goal, and is soon reported
/// blocked.
void plan_route(const Battle& battle, Regiment& regiment, Point goal);
/// Takes a route that has been plotted already.
void set_route(const Battle& battle, Regiment& regiment, Point goal, std::span<const Point> waypoints);

/// Whether the regiment's course led to `goal` and it has come as near as it can.
[[nodiscard]] bool has_arrived(const Battle& battle, const Regiment& regiment, Point goal);

/// Keeps each regiment's route leading to its goal, and reports the regiments that are blocked.
void update_routes(Battle& battle);

}  // namespace sandtable::battle
