#pragma once

#include "mcp/tools/common/player_listing.hpp"

namespace sandtable::mcp {

[[nodiscard]] PlayerListing battle_player_listing();

}  // namespace sandtable::mcp
