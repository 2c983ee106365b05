#pragma once

#include <optional>

#include "sim/core/result.hpp"
#include "sim/match/room_status.hpp"

// Checks whether a room's phase and turn allow a command. Each refusal says what to do instead.
namespace sandtable::match {

/// If `turn` is given and the match has turns, it must be the current turn.
[[nodiscard]] Result<> check_may_act(const RoomStatus& status, Seat seat, std::optional<int> turn);
/// False if there is nothing to end: the seat has already ended that turn, or is no longer playing.
[[nodiscard]] Result<bool> check_may_end_turn(const RoomStatus& status, Seat seat, int turn);
[[nodiscard]] Result<> check_may_intervene(const RoomStatus& status);
[[nodiscard]] Result<> check_may_step(const RoomStatus& status);

}  // namespace sandtable::match
