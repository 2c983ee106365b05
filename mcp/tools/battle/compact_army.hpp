#pragma once

#include "sim/battle/model/view.hpp"
#include "sim/core/json/json.hpp"

namespace sandtable::mcp {

/// The regiments, spells, zones and terrain of `get_my_army` on the player endpoint, where most values are lines of
/// text.
[[nodiscard]] Json compact_army_json(const battle::View& view, Seat own);

}  // namespace sandtable::mcp
