#pragma once

#include <array>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "sim/battle/playtest/game_record.hpp"

namespace sandtable::playtest {

/// A moment of one game that added heat to a place.
struct HeatMoment {
    std::uint64_t seed = 0;
    Seat seat;
    Ticks time;
    Point place;
    /// In the kind's unit.
    int amount = 0;
};

/// The heat of each kind and seat, summed over games. Its size does not grow with them, and their order does not
/// matter.
class HeatMaps {
public:
    void add(const GameRecord& game);

    /// The mean amount for a game in each cell, summed over `seats`.
    [[nodiscard]] std::vector<float> per_game(HeatKind kind, SeatSet seats) const;
    /// The games that added most heat within `radius` of a place, the largest first, and each only once.
    [[nodiscard]] std::vector<HeatMoment> moments_near(HeatKind kind, SeatSet seats, Point place, Length radius) const;

private:
    struct Example {
        std::uint64_t seed = 0;
        std::uint16_t amount = 0;
        std::uint16_t second = 0;
    };
    struct Cell {
        std::uint64_t total = 0;
        /// The games with the largest amounts, in that order.
        std::array<Example, 4> examples{};
    };

    std::size_t games_ = 0;
    /// Only the cells that have any heat.
    std::unordered_map<HeatIndex, Cell> cells_;
};

}  // namespace sandtable::playtest
