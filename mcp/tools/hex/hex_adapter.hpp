#pragma once

#include "mcp/tools/common/game_adapter.hpp"

namespace sandtable::mcp {

/// The tools, prompts, resources and state writers of HexWar.
[[nodiscard]] const GameAdapter& hex_adapter();

}  // namespace sandtable::mcp
