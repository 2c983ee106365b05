#pragma once

#include <cstdint>
#include <string>

#include "mcp/tools/common/caller.hpp"
#include "sim/core/json/json.hpp"

// Tells an agent what to do next. Every reply's `guidance` and `next` come from here.

namespace sandtable::mcp {

/// The longest that a call waits. Clients give up on a call after 30 to 60 s.
inline constexpr double max_wait_s = 25;

/// Whether a seat has a move to make. It is the `status` of a waiting call's reply.
enum class TurnStatus : std::uint8_t { your_turn, waiting, eliminated, finished };
[[nodiscard]] std::string_view name_of(TurnStatus turn_status);
[[nodiscard]] TurnStatus turn_status_of(const match::RoomStatus& status, Viewer viewer);

[[nodiscard]] std::string guidance_for(const Caller& caller);

/// The exact call to make next, as `{tool, arguments}`. Once nothing is left to do, a null tool and a note. Before
/// deploying or a turn-based move, it is the call that reads the state, unless the agent already `has_state`.
[[nodiscard]] Json next_call(const Caller& caller, bool has_state = false);
[[nodiscard]] Json waiting_call(const Caller& caller);

/// `{winner_seats, reason, you}`, with no `you` for a spectator. The match must have a result.
[[nodiscard]] Json result_json(const match::RoomStatus& status, Viewer viewer);
[[nodiscard]] Json participants_json(const match::RoomStatus& status);
/// A number, or "max".
[[nodiscard]] Json speed_json(const match::ClockSetup& clock);

}  // namespace sandtable::mcp
