#pragma once

#include "sim/battle/model/map.hpp"
#include "sim/battle/model/view.hpp"

// Between a map and a spectator's view of it.

namespace sandtable::app {

/// The map as a match of so many seats would begin on it. `field` is the map's.
[[nodiscard]] battle::View view_from_map(const battle::Map& map, std::shared_ptr<const battle::Rulebook> rules,
                                         std::shared_ptr<const battle::Battlefield> field, std::size_t seats);

/// A scenario that begins as `view` stands, with the regiments' places, strength and orders.
[[nodiscard]] battle::Map scenario_from_view(const battle::View& view, std::uint64_t seed);

}  // namespace sandtable::app
