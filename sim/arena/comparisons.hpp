#pragma once

#include <span>

#include "sim/arena/estimate.hpp"
#include "sim/arena/game_result.hpp"
#include "sim/arena/ratings.hpp"

namespace sandtable::arena {

/// The chance that any two equal entrants of a ranking are called apart.
inline constexpr double false_verdict_chance = 0.05;

/// What the games so far say about two entrants.
enum class Separation : std::uint8_t { apart, not_yet, too_close, too_few_seeds, unpaired };
inline constexpr std::array<std::string_view, 5> separation_names{"apart", "not_yet", "too_close", "too_few_seeds",
                                                                  "unpaired"};

/// The first entrant's lead over the second in one measure, as a mean over paired seeds.
struct PairedLead {
    std::size_t seeds = 0;
    Estimate lead = {};
    /// False with so few seeds that an interval would mislead.
    bool has_interval = false;
    Separation separation = Separation::unpaired;
    /// Between these two. An estimate if `not_yet`, the least that could do if `too_few_seeds`, and otherwise empty.
    std::optional<std::size_t> more_games = std::nullopt;
};

/// Two rated entrants, compared over the seeds in which each has had every seat as often as the other, and by rating.
struct Comparison {
    /// Places in the standings. `first` is the higher.
    std::size_t first = 0;
    std::size_t second = 0;
    /// The games of those seeds.
    std::size_t games = 0;
    /// The difference between their shares of the wins, from -1 to 1.
    PairedLead wins = {};
    /// The difference between their scores. It leaves out any seed that has a game with no scores.
    PairedLead margin = {};
    /// The difference between their ratings, which also counts their games against others. It is `apart` or `not_yet`,
    /// with no number of games, and is left out with only two entrants.
    PairedLead rating = {};
    /// These two come from the measure that is nearer to parting them.
    Separation separation = Separation::unpaired;
    std::optional<std::size_t> more_games = std::nullopt;
    /// For all the seats of one of their games. Empty if an agent has no price, or they have not met.
    std::optional<double> cost_per_game_usd = std::nullopt;

    [[nodiscard]] std::optional<double> more_cost_usd() const;
};

/// Every pair of rated entrants, except for two anchors.
struct Comparisons {
    /// Ordered by `first`, and then by `second`.
    std::vector<Comparison> pairs = {};
    /// Empty if no game has scores, or if the games have scores of unlike units.
    std::string margin_unit = {};
    /// Rated games, with scores and without.
    std::size_t scored_games = 0;
    std::size_t unscored_games = 0;
};

/// `games` are those that `fit` rates, and `ranking` has the names of all their entrants, best first.
[[nodiscard]] Comparisons compare_entrants(std::vector<const GameResult*> games, std::span<const std::string> ranking,
                                           const RatingFit& fit);

}  // namespace sandtable::arena
