#include "app/games/hex/story/hex_chance_model.hpp"

#include <algorithm>
#include <cmath>

namespace sandtable::app {

namespace {

// Printed by `fit_chances fit hexwar`, in the order of `hex_features`.
constexpr std::array hex_weights{4.141F, 1.925F, 0.828F, 1.018F, 3.675F, -0.304F, 2.111F, 0.806F};

std::vector<float> hex_features(const hex::Board& board, Seat seat) {
    const auto hexes = static_cast<float>(board.hexes(seat));
    const auto ticks_left = static_cast<float>(std::max(hex::ticks_in_a_game - board.ticks_played, 1));
    const std::array values{std::log(hexes), hexes / ticks_left, hexes / std::sqrt(ticks_left),
                            static_cast<float>(board.total_power(seat)) - hexes};
    std::vector<float> features;
    // Two players have their own weights.
    for (const bool is_duel : {true, false}) {
        for (const float value : values) features.push_back(is_duel == (board.seats == 2) ? value : 0);
    }
    return features;
}

}  // namespace

std::vector<Contender> hex_contenders(const hex::Board& board) {
    std::vector<Contender> contenders;
    for (Seat seat; seat.index < board.seats; ++seat.index) {
        if (!board.is_out(seat)) contenders.push_back({seat, hex_features(board, seat)});
    }
    return contenders;
}

WinChances hex_chances(const hex::Board& board) {
    return softmax_chances(hex_contenders(board), hex_weights, Teams());
}

}  // namespace sandtable::app
