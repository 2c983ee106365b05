#pragma once

#include "app/cli/match_flags.hpp"

namespace sandtable::app {

/// Serves MCP on standard input and output until the client leaves.
[[nodiscard]] Result<> run_bridge(const BridgeFlags& flags);

}  // namespace sandtable::app
