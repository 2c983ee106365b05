#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "sim/core/quantity.hpp"
#include "sim/core/teams.hpp"

namespace sandtable::app {

/// For each seat, the chance that its team wins, from 0 to 1. Allies have the same value.
using WinChances = std::array<float, max_seats>;

/// The chances at one moment.
struct ChanceSample {
    Ticks time;
    WinChances chances{};
};

/// A team that can still win, with the numbers that its game's model judges it by.
struct Contender {
    /// The team's first seat.
    Seat seat;
    std::vector<float> features;
};

/// A softmax over the teams' scores. A score is the sum of each feature times its weight.
[[nodiscard]] WinChances softmax_chances(std::span<const Contender> contenders, std::span<const float> weights,
                                         const Teams& teams);
/// 1 for each winner, and 0 for the others.
[[nodiscard]] WinChances final_chances(std::span<const Seat> winners);
/// "64%". Only a certainty reads as 0% or 100%.
[[nodiscard]] std::string chance_text(float chance);

}  // namespace sandtable::app
