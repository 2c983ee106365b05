#pragma once

#include <string>
#include <string_view>

#include "mcp/tools/common/caller.hpp"

namespace sandtable::mcp {

/// What the tools that serve every game need to know of each.
struct GameAdapter {
    std::string_view name;
    /// As in "This room plays ...".
    std::string_view title;
    std::string_view state_tool;
    std::string_view order_tool;

    /// The reply of `state_tool`.
    Json (*state)(const match::PlayerSnapshot&);
    /// A waiting call's `state`, at each `detail`.
    Json (*full_state)(const match::PlayerSnapshot&);
    Json (*summary)(const match::PlayerSnapshot&);
    void (*add_overview)(Json& reply, const Caller&);

    /// What a player whose move it is should do, and the call that does it, less the token.
    std::string (*move_guidance)(const match::RoomStatus&);
    Json (*move_call)(const match::RoomStatus&);
};

/// `game` is one that a room can hold.
[[nodiscard]] const GameAdapter& adapter_for(std::string_view game);

[[nodiscard]] GameAdapter battle_adapter();
[[nodiscard]] GameAdapter hex_adapter();

/// Unless the room plays `game`, a refusal that names the tool to use in place of `what`.
[[nodiscard]] Result<> check_game(const match::RoomStatus& status, std::string_view game, std::string_view what,
                                  match::Permission permission);

}  // namespace sandtable::mcp
