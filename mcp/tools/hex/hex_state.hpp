#pragma once

#include "sim/core/json/json.hpp"
#include "sim/hex/model/view.hpp"
#include "sim/match/room_status.hpp"

namespace sandtable::mcp {

/// `action`, with `target_q` and `target_r` if it has a target.
void add_action(Json& json, const hex::Grid& grid, hex::Action action);

/// The summary, with what each player did in the last tick.
[[nodiscard]] Json state_after_a_tick(const match::PlayerSnapshot& snapshot);

}  // namespace sandtable::mcp
