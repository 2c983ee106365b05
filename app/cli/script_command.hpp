#pragma once

#include <string>

#include "app/cli/match_flags.hpp"

namespace sandtable::app {

/// Runs a Lua file against a fresh paused match, with no server.
[[nodiscard]] Result<> run_script_command(const std::string& file, MatchFlags match);

}  // namespace sandtable::app
