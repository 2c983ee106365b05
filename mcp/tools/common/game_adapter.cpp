#include "mcp/tools/common/game_adapter.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace sandtable::mcp {

const GameGuide& guide_to(std::string_view game) {
    static const std::array guides{battle_guide(), hex_guide()};
    return *std::ranges::find(guides, game, &GameGuide::name);
}

Result<> check_game(const match::RoomStatus& status, std::string_view game, std::string_view what, match::Power power) {
    if (game.empty() || game == status.game) return {};
    const GameGuide& played = guide_to(status.game);
    const bool reads = power == match::Power::read;
    return refuse(
        error::wrong_game,
        fmt::format("{} is for {}, and this room plays {}. Use {} to {}, and {} to {}.", what, guide_to(game).title,
                    played.title, reads ? played.state_tool : played.order_tool, reads ? "look" : "act",
                    reads ? played.order_tool : played.state_tool, reads ? "act" : "look"));
}

}  // namespace sandtable::mcp
