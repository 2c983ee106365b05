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

/// A share of wins, with its 95% interval.
struct WinShare {
    double share = 0;
    double low = 0;
    double high = 1;
};

/// Uses Wilson's interval, which stays sensible for few games and for shares near 0 and 1.
[[nodiscard]] WinShare win_share(int wins, int games);

/// A row for each challenge, and the score over all the games that were not void.
[[nodiscard]] std::string challenge_text(std::string_view entrant, std::span<const ChallengeGames> challenges);
/// The same as one line of JSON.
[[nodiscard]] std::string challenge_line(std::string_view entrant, std::span<const ChallengeGames> challenges);

}  // namespace sandtable::arena
