#pragma once

#include <map>
#include <span>

#include "sim/arena/game_result.hpp"

namespace sandtable::arena {

/// What two entrants did in the seeds in which each had every seat as often as the other. The games of a seed share a
/// map and its luck, so a seed gives one value: the first entrant's mean lead in those games.
struct PairedSeeds {
    /// In the share of the win, from -1 to 1.
    std::vector<double> win_leads = {};
    /// In the score. Only for seeds in which every game has scores.
    std::vector<double> margins = {};
    std::size_t games = 0;
    /// The cost of those games. Empty if an agent in one has no price.
    std::optional<double> cost_usd = 0;
};

/// The key is two places in `ranking`, the lower number first. A pair with no paired seed is left out.
using PairedSeedsByPair = std::map<std::pair<std::size_t, std::size_t>, PairedSeeds>;
/// In each of `games`, one entrant of `ranking` plays all the seats of a team.
[[nodiscard]] PairedSeedsByPair pair_seeds(std::vector<const GameResult*> games, std::span<const std::string> ranking);

}  // namespace sandtable::arena
