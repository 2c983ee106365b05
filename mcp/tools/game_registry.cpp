// The MCP server's only list of games.

#include <array>

#include "mcp/tools/battle/battle_adapter.hpp"
#include "mcp/tools/hex/hex_adapter.hpp"

namespace sandtable::mcp {

std::span<const GameAdapter* const> all_games() {
    static const std::array games{&battle_adapter(), &hex_adapter()};
    return games;
}

}  // namespace sandtable::mcp
