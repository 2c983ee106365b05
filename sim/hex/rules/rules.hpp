#pragma once

#include <vector>

#include "sim/hex/model/resolved_action.hpp"

// The rules have no hidden state, so bots may use them to look ahead.

namespace sandtable::hex {

/// Goes up with every change that plays any game differently.
inline constexpr int rules_revision = 1;

using Actions = std::array<Action, max_seats>;

/// Plays one tick. Each action has passed `check_action` on this board, and that of a seat which is out is a rally.
ResolvedActions resolve(Board& board, const Actions& actions);

[[nodiscard]] bool is_over(const Board& board);

struct GameResult {
    /// Several share a tie. None wins if the last players go out together.
    std::vector<Seat> winners;
    /// "most_hexes", "most_power", "most_energy", "shared", "last_player_standing" or "all_players_out".
    std::string_view reason;
};
/// Empty until the game `is_over`.
[[nodiscard]] std::optional<GameResult> result_of(const Board& board);

[[nodiscard]] std::uint64_t state_hash(const Board& board);

}  // namespace sandtable::hex
