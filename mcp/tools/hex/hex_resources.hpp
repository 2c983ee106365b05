#pragma once

#include "mcp/tools/common/resource.hpp"

namespace sandtable::mcp {

/// The rules of HexWar, for agents to read.
[[nodiscard]] Resource hexwar_resource();

}  // namespace sandtable::mcp
