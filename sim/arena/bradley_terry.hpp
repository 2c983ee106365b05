#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <vector>

namespace sandtable::arena {

/// The totals of all matches between one group of entrants.
struct HeadToHead {
    double games = 0;
    /// Each entrant's total score, in the order of the group. A win scores 1, and a draw shares that point.
    std::vector<double> scores = {};
};
/// The key is the entrants' indices in ascending order. An entrant with several seats appears several times.
using HeadToHeadByGroup = std::map<std::vector<std::size_t>, HeadToHead>;

using Matrix = std::vector<std::vector<double>>;

/// The most likely strengths, in log odds.
struct StrengthFit {
    std::vector<double> strengths = {};
    /// As it would be if every game were independent. A pinned entrant's row and column are 0.
    Matrix covariance = {};
    double log_posterior = 0;
};

/// The Bradley–Terry model, in which a seat's chance of winning is proportional to its entrant's strength.
class BradleyTerry {
public:
    /// A weak prior, that ratings lie within about 700 points of strength 0, keeps an unbeaten entrant's finite.
    static constexpr double prior_variance = 16;

    /// `pinned` has an entry for each entrant: the strength that it keeps, or none if that is to be fitted.
    BradleyTerry(HeadToHeadByGroup groups, std::vector<std::optional<double>> pinned);

    [[nodiscard]] StrengthFit fit() const;
    /// The best fit in which two entrants are equally strong, found from `best`. At most one of them may be pinned.
    [[nodiscard]] StrengthFit fit_as_equals(const StrengthFit& best, std::size_t first, std::size_t second) const;
    [[nodiscard]] bool is_pinned(std::size_t entrant) const { return pinned_[entrant].has_value(); }

private:
    /// The log posterior, its gradient, and the negative of its second derivatives.
    struct Derivatives {
        double value = 0;
        std::vector<double> gradient = {};
        Matrix information = {};
    };

    [[nodiscard]] Derivatives derivatives_at(const std::vector<double>& strengths) const;
    [[nodiscard]] Matrix covariance_of(Matrix information) const;
    /// Newton's method. The difference between the two `tied` entrants stays as it is in `strengths`.
    [[nodiscard]] StrengthFit climb(std::vector<double> strengths,
                                    std::optional<std::pair<std::size_t, std::size_t>> tied) const;

    HeadToHeadByGroup groups_;
    std::vector<std::optional<double>> pinned_;
};

}  // namespace sandtable::arena
