#pragma once

#include "app/cli/match_flags.hpp"

namespace sandtable::app {

/// `flags.map` is what to edit.
[[nodiscard]] Result<> run_edit_command(MatchFlags flags, bool port_is_default);

}  // namespace sandtable::app
