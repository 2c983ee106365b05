#pragma once

#include <array>
#include <span>
#include <vector>

#include "tests/chances/sample_games.hpp"

namespace sandtable::app::fitting {

/// Which of a position's two lists of features to use.
using FeatureList = std::vector<Contender> Position::*;

/// The weights that make the results most likely, with a slight pull towards 0.
[[nodiscard]] std::vector<float> fit_weights(std::span<const Position> positions, FeatureList features);

/// The predictions that fell in one tenth of the range.
struct Tenth {
    int count = 0;
    double predicted = 0;
    double actual = 0;
};

/// How good some predictions were. There is one for each team at each position.
struct Calibration {
    std::array<Tenth, 10> tenths{};
    /// The mean squared error.
    double brier = 0;

    /// The largest difference between predicted and actual in any tenth.
    [[nodiscard]] double worst_gap() const;
};

/// Of the chances that the program shows.
[[nodiscard]] Calibration calibration_of(std::span<const Position> positions);
/// Of strength alone, fitted to these very positions, which favours it.
[[nodiscard]] Calibration calibration_of_strength(std::span<const Position> positions);

}  // namespace sandtable::app::fitting
