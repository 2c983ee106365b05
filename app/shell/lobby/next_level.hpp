#pragma once

#include <vector>

#include "app/session/bot_ladder.hpp"
#include "sim/match/room_status.hpp"

namespace sandtable::app {

/// A rematch against harder bots.
struct NextLevel {
    /// Each seat's new bot. Empty for a seat that stays as it is.
    std::vector<std::string> bots;
    /// The hardest of the new bots.
    const BotLevel* level = nullptr;
};

/// After a human's win, each bot that lost goes up one level. Empty if no human won, or no bot that lost can go up.
[[nodiscard]] std::optional<NextLevel> next_level_after(const match::RoomStatus& status, const BotLadder& ladder);

}  // namespace sandtable::app
