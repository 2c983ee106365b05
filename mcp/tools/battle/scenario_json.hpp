#pragma once

#include <string>

#include "sim/battle/model/view.hpp"
#include "sim/core/json/json.hpp"

namespace sandtable::mcp {

// What an agent is told of a match's teams, goals and briefing. With none of them, these functions add nothing.

/// Whether the seat is an enemy of the viewer's. False for a spectator.
[[nodiscard]] bool is_enemy_seat(const battle::View& view, Seat seat);
[[nodiscard]] bool is_allied_seat(const battle::View& view, Seat seat);
/// Adds the army's `name` and `team`, if it has them.
void add_army_labels(Json& json, const battle::View& view, Seat seat);

/// The unit types that the rules add to the standard army's and the viewer lacks, which others may field.
[[nodiscard]] std::vector<const battle::UnitType*> other_unit_types(const battle::View& view);

/// Sentences on how this match differs from a plain battle. They hold no text from the scenario's author.
[[nodiscard]] std::string scenario_text(const battle::View& view);
/// Adds `scenario`, with those sentences, and the author's `briefing`.
void add_scenario(Json& reply, const battle::View& view);

/// Adds `goals`, each with its fields and progress.
void add_goals(Json& state, const battle::View& view);
/// Adds `goals`, with a line for each.
void add_goal_lines(Json& state, const battle::View& view);
/// The same for the goals whose count is running, or whose state has changed since `before`.
void add_goal_changes(Json& state, const battle::View& before, const battle::View& now);

}  // namespace sandtable::mcp
