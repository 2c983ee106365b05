#pragma once

#include <cstdint>
#include <string>

#include "mcp/tools/common/caller.hpp"
#include "sim/core/json/json.hpp"

// What an agent should do now. Every reply that says so gets it from here.

namespace sandtable::mcp {

enum class TurnStatus : std::uint8_t { your_turn, waiting, eliminated, finished };
[[nodiscard]] std::string_view name_of(TurnStatus turn_status);
[[nodiscard]] TurnStatus turn_status_of(const match::RoomStatus& status, Viewer viewer);

[[nodiscard]] std::string guidance_for(const Caller& caller);

/// The exact call to make next: `{tool, arguments}`, or a null tool and a note once there is nothing left to do.
/// Before deploying, or a move in a game of turns, it is the call that looks, unless the agent `has_state`.
[[nodiscard]] Json next_call(const Caller& caller, bool has_state = false);
[[nodiscard]] Json waiting_call(const Caller& caller);

/// `{winner_seats, reason, you}`, with no `you` for a spectator. The match must have a result.
[[nodiscard]] Json result_json(const match::RoomStatus& status, Viewer viewer);
[[nodiscard]] Json participants_json(const match::RoomStatus& status);
/// A number, or "max".
[[nodiscard]] Json speed_json(const match::ClockSetup& clock);

}  // namespace sandtable::mcp
