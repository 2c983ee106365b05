#pragma once

#include "sim/battle/model/map.hpp"
#include "sim/battle/model/view.hpp"

// Converts between a map and a spectator's view of a battle.

namespace sandtable::app {

/// The view at the start of a match on `map` with `seats` seats. `field` is the map's battlefield. Reinforcements stand
/// where they will arrive.
[[nodiscard]] battle::View view_from_map(const battle::Map& map, std::shared_ptr<const battle::Rulebook> rules,
                                         std::shared_ptr<const battle::Battlefield> field, std::size_t seats);

/// A scenario that starts in the state of `view`: the regiments, teams, goals and the time left. Its unit types are
/// those of `view.rules`.
[[nodiscard]] battle::Map scenario_from_view(const battle::View& view, std::uint64_t seed);

}  // namespace sandtable::app
