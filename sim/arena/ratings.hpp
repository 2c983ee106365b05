#pragma once

#include <cstddef>
#include <map>
#include <vector>

namespace sandtable::arena {

/// All the matches between the same entrants.
struct HeadToHead {
    double games = 0;
    /// What each of them took, by its place in the group. A win is 1, and a draw shares that out.
    std::vector<double> scores;
};
/// By the entrants in the seats, in ascending order. One can have several seats.
using HeadToHeadByGroup = std::map<std::vector<std::size_t>, HeadToHead>;

struct Rating {
    /// On the Elo scale, where 400 points are odds of ten to one. The mean is 1500.
    double points = 0;
    /// Either way, for 95% confidence.
    double margin = 0;
};

/// The Bradley–Terry model, in which a seat wins in proportion to its entrant's strength.
[[nodiscard]] std::vector<Rating> rate(const HeadToHeadByGroup& groups, std::size_t entrants);

}  // namespace sandtable::arena
