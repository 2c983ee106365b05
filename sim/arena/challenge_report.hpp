#pragma once

#include <span>
#include <string>
#include <vector>

#include "sim/arena/game_result.hpp"

namespace sandtable::arena {

/// One entrant's games in one challenge. The entrant has the first seat.
struct ChallengeGames {
    std::string name;
    std::vector<GameResult> results;
};

/// A row for each challenge, and the score over all the games that were not void.
[[nodiscard]] std::string challenge_text(std::string_view entrant, std::span<const ChallengeGames> challenges);
/// The same as one line of JSON.
[[nodiscard]] std::string challenge_line(std::string_view entrant, std::span<const ChallengeGames> challenges);

}  // namespace sandtable::arena
