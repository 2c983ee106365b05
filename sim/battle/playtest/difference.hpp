#pragma once

#include <string>
#include <vector>

#include "sim/arena/estimate.hpp"
#include "sim/battle/playtest/variant.hpp"
#include "sim/battle/playtest/variant_stats.hpp"

namespace sandtable::playtest {

/// What a change did, over the seeds that were played both ways. Each figure is the one after, less the one before.
struct Difference {
    std::size_t games = 0;
    /// The seeds that had another winner.
    std::size_t changed_winners = 0;
    /// For each seat.
    std::vector<arena::Estimate> shares = {};
    arena::Estimate length_s = {};
    arena::Estimate jam_seconds = {};
    /// In a sentence or two.
    std::string verdict = {};
};

/// Both variants must have the same seats.
[[nodiscard]] Difference difference_of(const Variant& after, const VariantStats& after_games, const Variant& before,
                                       const VariantStats& before_games);

}  // namespace sandtable::playtest
