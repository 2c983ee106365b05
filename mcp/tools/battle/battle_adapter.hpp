#pragma once

#include "mcp/tools/common/game_adapter.hpp"

namespace sandtable::mcp {

/// The tools, prompts, resources and state writers of the regiment battle.
[[nodiscard]] const GameAdapter& battle_adapter();

}  // namespace sandtable::mcp
