#pragma once

#include <string>
#include <vector>

#include "sim/battle/model/map.hpp"
#include "sim/core/result.hpp"

namespace sandtable::app {

/// Moves `map`, whose unit types and spells are those of `from`, to the rules `to`, and returns the rules to play it
/// by. Those are `to`, with any unit type or spell that the map uses and only `from` has. Orders and spells that they
/// do not allow are dropped. Each such step, and the values that differ, are added to `notes`.
[[nodiscard]] Result<battle::Rulebook> change_rules(battle::Map& map, const battle::Rulebook& from,
                                                    const battle::Rulebook& to, std::vector<std::string>& notes);

}  // namespace sandtable::app
