#pragma once

#include <memory>
#include <span>

#include "sim/battle/model/map.hpp"
#include "sim/battle/model/view.hpp"

// Converts between a map and a spectator's view of a battle.

namespace sandtable::app {

/// The view at the start of a match on `map` with `seats` seats. `field` is the map's battlefield. Reinforcements stand
/// where they will arrive.
[[nodiscard]] battle::View view_from_map(const battle::Map& map, std::shared_ptr<const battle::Rulebook> rules,
                                         std::shared_ptr<const battle::Battlefield> field, std::size_t seats);

/// A scenario that starts in the state of `view`: the regiments, teams, goals and the time left. Its unit types are
/// those of `view.rules`. With `armies`, which are each seat's view of that moment, each army also knows what it knew.
[[nodiscard]] battle::Map scenario_from_view(const battle::View& view, std::uint64_t seed,
                                             std::span<const std::shared_ptr<const battle::View>> armies = {});

/// The battle's goals and time limit count from its start. This gives the map those that are left at `view`.
void set_goals_left(battle::Map& map, const battle::View& view, std::span<const battle::GoalStatus> goals,
                    Ticks time_limit);

}  // namespace sandtable::app
