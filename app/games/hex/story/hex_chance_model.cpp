#include "app/games/hex/story/hex_chance_model.hpp"

#include <algorithm>
#include <cmath>

namespace sandtable::app {

namespace {

// Printed by `fit_chances fit hexwar`, in the order of `hex_features`.
constexpr std::array hex_weights{1.878F, 2.093F, 4.098F, 1.594F};

std::vector<float> hex_features(const hex::PublicFacts& facts, std::size_t tick, Seat seat) {
    const auto hexes = static_cast<float>(facts.history[tick].hexes[seat.index]);
    const float ticks_left = std::max(static_cast<float>(hex::ticks_in_a_game) - static_cast<float>(tick), 1.0F);
    const std::array values{std::log(hexes), hexes / ticks_left};
    std::vector<float> features;
    for (const bool is_duel : {true, false}) {
        for (const float value : values) features.push_back(is_duel == (facts.board.seats == 2) ? value : 0);
    }
    return features;
}

}  // namespace

std::vector<Contender> hex_contenders(const hex::PublicFacts& facts, std::size_t tick) {
    std::vector<Contender> contenders;
    for (Seat seat; seat.index < facts.board.seats; ++seat.index) {
        if (facts.history[tick].hexes[seat.index] > 0) contenders.push_back({seat, hex_features(facts, tick, seat)});
    }
    return contenders;
}

WinChances hex_chances(const hex::PublicFacts& facts, std::size_t tick) {
    return softmax_chances(hex_contenders(facts, tick), hex_weights, Teams());
}

}  // namespace sandtable::app
