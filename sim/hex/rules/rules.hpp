#pragma once

#include <vector>

#include "sim/hex/model/resolved_action.hpp"

// The rules have no hidden state, so bots may use them to look ahead.

namespace sandtable::hex {

/// Raise this with every change that makes any game play differently.
inline constexpr int rules_revision = 1;

using Actions = std::array<Action, max_seats>;

/// Plays one tick. Each action must have passed `check_action` on this board. An eliminated seat's action must be a
/// rally.
ResolvedActions resolve(Board& board, const Actions& actions);

[[nodiscard]] bool is_over(const Board& board);

/// Who won a HexWar game, and why.
struct HexResult {
    /// Several seats on a tie. Empty if the last players are eliminated together.
    std::vector<Seat> winners;
    /// "most_hexes", "most_power", "most_energy", "shared", "last_player_standing" or "all_players_out".
    std::string_view reason;
};
/// Empty until the game `is_over`.
[[nodiscard]] std::optional<HexResult> result_of(const Board& board);

[[nodiscard]] std::uint64_t state_hash(const Board& board);

}  // namespace sandtable::hex
