#pragma once

#include "app/session/match_factory.hpp"

namespace sandtable::app {

/// HexWar's `MatchFactory`. It reads no files: the board follows from the number of seats, and the rules are fixed.
[[nodiscard]] Result<std::shared_ptr<MatchFactory>> open_hex_factory(const AssetPaths& paths);

}  // namespace sandtable::app
