#pragma once

#include "mcp/tools/common/tool.hpp"

namespace sandtable::mcp {

/// The `run_script` tool, which runs Lua with the API methods and some of the tools as its functions.
[[nodiscard]] Tool run_script_tool();

}  // namespace sandtable::mcp
