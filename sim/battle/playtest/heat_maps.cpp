#include "sim/battle/playtest/heat_maps.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace sandtable::playtest {

void HeatMaps::add(const GameRecord& game) {
    ++games_;
    // Ties go to the lower seed, so that the threads' order changes nothing.
    const auto is_better = [](const Example& a, const Example& b) {
        return a.amount != b.amount ? a.amount > b.amount : a.seed < b.seed;
    };
    for (const HeatSample& sample : game.heat) {
        Cell& cell = cells_[sample.index];
        cell.total += sample.amount;
        const Example example{game.outcome.seed, sample.amount, sample.second};
        if (!is_better(example, cell.examples.back())) continue;
        cell.examples.back() = example;
        std::ranges::sort(cell.examples, is_better);
    }
}

std::vector<float> HeatMaps::per_game(HeatKind kind, SeatSet seats) const {
    std::vector<float> amounts(heat_cell_count);
    for (Seat seat; seat.index < max_seats; ++seat.index) {
        for (HeatCell cell = 0; seats.has(seat) && cell < heat_cell_count; ++cell) {
            const auto found = cells_.find(heat_index_of(kind, seat, cell));
            if (found != cells_.end())
                amounts[cell] += static_cast<float>(found->second.total) / static_cast<float>(games_);
        }
    }
    return amounts;
}

std::vector<HeatMoment> HeatMaps::moments_near(HeatKind kind, SeatSet seats, Point place, Length radius) const {
    std::map<std::uint64_t, HeatMoment> by_seed;
    for (Seat seat; seat.index < max_seats; ++seat.index) {
        for (HeatCell cell = 0; seats.has(seat) && cell < heat_cell_count; ++cell) {
            if (cell != heat_cell_at(place) && !within(centre_of(cell), place, radius)) continue;
            const auto found = cells_.find(heat_index_of(kind, seat, cell));
            if (found == cells_.end()) continue;
            for (const Example& example : found->second.examples) {
                if (example.amount == 0) break;
                HeatMoment& best = by_seed[example.seed];
                if (example.amount > best.amount)
                    best = {example.seed, seat, 1_s * example.second, centre_of(cell), example.amount};
            }
        }
    }
    std::vector<HeatMoment> moments;
    moments.reserve(by_seed.size());
    for (const auto& [seed, moment] : by_seed) moments.push_back(moment);
    std::ranges::sort(moments, {}, [](const HeatMoment& moment) { return std::pair(-moment.amount, moment.seed); });
    return moments;
}

}  // namespace sandtable::playtest
