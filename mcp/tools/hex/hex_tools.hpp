#pragma once

#include "mcp/tools/common/tool.hpp"

namespace sandtable::mcp {

[[nodiscard]] Tool get_hexwar_state_tool();
[[nodiscard]] Tool submit_hexwar_action_tool();

}  // namespace sandtable::mcp
