#pragma once

#include "mcp/tools/common/game_adapter.hpp"

namespace sandtable::mcp {

[[nodiscard]] GamePrompts battle_prompts();

}  // namespace sandtable::mcp
