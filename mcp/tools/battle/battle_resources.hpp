#pragma once

#include <vector>

#include "mcp/tools/common/resource.hpp"
#include "sim/battle/model/rulebook.hpp"

namespace sandtable::mcp {

/// The battle's rules and its tables of units and spells, for agents to read.
[[nodiscard]] std::vector<Resource> battle_resources(const battle::Rulebook& rules);

}  // namespace sandtable::mcp
