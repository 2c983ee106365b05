#include "mcp/tools/common/game_adapter.hpp"

#include <fmt/format.h>

namespace sandtable::mcp {

const GameAdapter* find_adapter(std::string_view game) {
    for (const GameAdapter* adapter : all_games()) {
        if (adapter->names().id == game) return adapter;
    }
    return nullptr;
}

const GameAdapter& adapter_for(std::string_view game) {
    return *find_adapter(game);
}

Result<> check_game(const match::RoomStatus& status, std::string_view game, std::string_view what,
                    match::Permission permission) {
    if (game.empty() || game == status.game) return {};
    const GameNames played = adapter_for(status.game).names();
    const bool reads = permission == match::Permission::read;
    return refuse(error::wrong_game, fmt::format("{} is for {}, and this room plays {}. Use {} to {}, and {} to {}.",
                                                 what, adapter_for(game).names().title, played.title,
                                                 reads ? played.state_tool : played.move_tool, reads ? "look" : "act",
                                                 reads ? played.move_tool : played.state_tool, reads ? "act" : "look"));
}

}  // namespace sandtable::mcp
