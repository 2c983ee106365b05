#pragma once

#include <cstdint>
#include <vector>

#include "app/story/win_chances.hpp"

namespace sandtable::app::fitting {

/// One moment of a finished game, as one viewer knew it.
struct Position {
    std::vector<Contender> contenders;
    /// The same teams, with features of their strength alone.
    std::vector<Contender> by_strength;
    /// What the program shows at that moment.
    WinChances shown{};
    /// 1 for the team that won. A shared win is divided.
    WinChances won{};
};

/// The positions of some games.
struct Positions {
    std::vector<Position> spectator;
    /// From one seat of each game. Empty for a game with no fog.
    std::vector<Position> player;
};

/// Plays a battle of bots for each seed, and takes a position every 10 s. The seed picks the bots, the map, the seats,
/// and for some games uneven armies, a goal or a short time limit.
[[nodiscard]] Positions play_battles(std::uint64_t first_seed, int games);
/// The same for HexWar, with a position at each tick.
[[nodiscard]] Positions play_hexwar(std::uint64_t first_seed, int games);

}  // namespace sandtable::app::fitting
