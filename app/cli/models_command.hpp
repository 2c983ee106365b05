#pragma once

#include "app/cli/match_flags.hpp"

namespace sandtable::app {

/// `sandtable models`: lists what can play on this machine, and what the rest is missing. It spends nothing.
[[nodiscard]] Result<> run_models_command(const MatchFlags& flags);

}  // namespace sandtable::app
