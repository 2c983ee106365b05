// The MCP server's only list of games.

#include "mcp/tools/game_registry.hpp"

#include <array>
#include <utility>

#include "mcp/tools/battle/battle_adapter.hpp"
#include "mcp/tools/hex/hex_adapter.hpp"
#include "sim/battle/model/rulebook.hpp"

namespace sandtable::mcp {

std::span<const GameAdapter* const> all_games() {
    static const std::array games{&battle_adapter(), &hex_adapter()};
    return games;
}

std::vector<Resource> rule_resources(const battle::Rulebook& rules) {
    std::vector<Resource> resources;
    for (const GameAdapter* game : all_games()) {
        for (Resource& resource : game->resources(&rules)) resources.push_back(std::move(resource));
    }
    return resources;
}

}  // namespace sandtable::mcp
