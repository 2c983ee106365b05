#include "mcp/tools/common/game_adapter.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace sandtable::mcp {

const GameAdapter& adapter_for(std::string_view game) {
    static const std::array guides{battle_adapter(), hex_adapter()};
    return *std::ranges::find(guides, game, &GameAdapter::name);
}

Result<> check_game(const match::RoomStatus& status, std::string_view game, std::string_view what,
                    match::Permission permission) {
    if (game.empty() || game == status.game) return {};
    const GameAdapter& played = adapter_for(status.game);
    const bool reads = permission == match::Permission::read;
    return refuse(
        error::wrong_game,
        fmt::format("{} is for {}, and this room plays {}. Use {} to {}, and {} to {}.", what, adapter_for(game).title,
                    played.title, reads ? played.state_tool : played.order_tool, reads ? "look" : "act",
                    reads ? played.order_tool : played.state_tool, reads ? "act" : "look"));
}

}  // namespace sandtable::mcp
