#pragma once

#include "sim/core/json/json.hpp"
#include "sim/hex/model/view.hpp"
#include "sim/match/room_status.hpp"

// HexWar's state as JSON for agents. It is made from one view, which holds no other player's pending action.
namespace sandtable::mcp {

/// Adds `action`, with `target_q` and `target_r` if the action has a target.
void add_action(Json& json, const hex::Grid& grid, hex::Action action);

/// Every hex, the players, the last actions and the legal targets.
[[nodiscard]] Json hex_state_json(const match::PlayerSnapshot& snapshot);
/// Leaves out the neutral hexes, and the last actions, which a waiting call's events already report.
[[nodiscard]] Json hex_summary_json(const match::PlayerSnapshot& snapshot);
/// The summary without what never changes, the board if it is still that of `before`, and the legal targets unless the
/// viewer has yet to act.
[[nodiscard]] Json hex_changes_json(const match::PlayerSnapshot& snapshot, const hex::View& before);
/// The summary, with what each player did in the last tick.
[[nodiscard]] Json summary_with_last_actions(const match::PlayerSnapshot& snapshot);

}  // namespace sandtable::mcp
