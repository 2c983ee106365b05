#pragma once

#include <cstddef>
#include <map>
#include <vector>

namespace sandtable::arena {

/// The totals of all matches between one group of entrants.
struct HeadToHead {
    double games = 0;
    /// Each entrant's total score, in the order of the group. A win scores 1, and a draw shares that point.
    std::vector<double> scores;
};
/// The key is the entrants' indices in ascending order. An entrant with several seats appears several times.
using HeadToHeadByGroup = std::map<std::vector<std::size_t>, HeadToHead>;

/// An entrant's estimated strength, with its uncertainty.
struct Rating {
    /// On the Elo scale, where 400 points are odds of ten to one. The mean is 1500.
    double points = 0;
    /// Half the width of the 95% confidence interval.
    double margin = 0;
};

/// Fits the Bradley–Terry model, in which a seat's chance of winning is proportional to its entrant's strength.
[[nodiscard]] std::vector<Rating> rate(const HeadToHeadByGroup& groups, std::size_t entrants);

}  // namespace sandtable::arena
