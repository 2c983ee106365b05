#pragma once

#include <map>
#include <span>
#include <string>

#include "sim/arena/bradley_terry.hpp"
#include "sim/arena/estimate.hpp"
#include "sim/arena/game_result.hpp"

namespace sandtable::arena {

/// With fewer seeds than this, Student's interval is far too narrow whenever they happen to agree.
inline constexpr std::size_t fewest_seeds_for_an_interval = 5;

/// Fixed ratings, by the entrant's name.
using AnchorRatings = std::map<std::string, double>;

/// An entrant's estimated strength, with its uncertainty.
struct Rating {
    /// On the Elo scale, where 400 points are odds of ten to one. Without anchors, the mean is 1500.
    double points = 0;
    /// Half the width of the 95% confidence interval.
    double margin = 0;
    bool is_anchor = false;
    /// The seeds that it has played.
    std::size_t seeds = 0;
};

/// The difference between two ratings, as all the games show it.
struct RatingGap {
    /// Of the entrant that has played fewer.
    std::size_t seeds = 0;
    Estimate points = {};
    /// The chance that equal entrants are rated so far apart.
    double p_value = 1;
};

/// The ratings that a set of games gives. The games of a seed share a map, which may suit one entrant, so a gap or an
/// anchored rating is taken to be as uncertain as the seeds' results vary, and no less than independent games make it.
class RatingFit {
public:
    /// In each of `games`, one entrant plays all the seats of a team.
    explicit RatingFit(std::vector<const GameResult*> games, const AnchorRatings& anchors = {});

    /// Empty for an entrant with no game. With anchors, also for one that no chain of games links to an anchor.
    [[nodiscard]] std::optional<Rating> rating_of(const std::string& entrant) const;
    /// Empty for two anchors, for two entrants that cannot be compared, and if either has played too few seeds.
    [[nodiscard]] std::optional<RatingGap> gap_between(const std::string& first, const std::string& second) const;

private:
    /// Sets `seeds_`, `seed_covariance_`, `inflation_` and `degrees_`. The games are in the order of their seeds.
    void measure_seeds(std::span<const GameResult* const> games);
    /// The variance that the seeds show in one strength, or in its difference from another.
    [[nodiscard]] double variance_over_seeds(std::size_t first, std::optional<std::size_t> second,
                                             std::size_t seeds) const;

    /// Entrants are numbered by name, so that the order of the results does not affect the ratings.
    std::map<std::string, std::size_t> numbers_;
    /// The rating of strength 0: the mean of the anchors that have played. Empty if there are none.
    std::optional<double> origin_;
    BradleyTerry model_;
    StrengthFit fit_;
    /// Equal for entrants that games link. All the anchors are linked to each other.
    std::vector<std::size_t> islands_;
    std::vector<std::size_t> seeds_;
    /// The sandwich estimate, with each seed as a cluster.
    Matrix seed_covariance_;
    /// How many times the seeds vary more than independent games would, over all entrants, and the degrees of freedom
    /// of that estimate.
    double inflation_ = 0;
    double degrees_ = 1;
};

}  // namespace sandtable::arena
