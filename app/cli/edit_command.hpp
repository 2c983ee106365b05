#pragma once

#include "app/cli/match_flags.hpp"

namespace sandtable::app {

/// Opens the map editor on `flags.map`.
[[nodiscard]] Result<> run_edit_command(MatchFlags flags, bool port_is_default);

}  // namespace sandtable::app
