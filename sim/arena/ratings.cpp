#include "sim/arena/ratings.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

namespace sandtable::arena {
namespace {

using NumberByName = std::map<std::string, std::size_t>;

constexpr double mean_rating = 1500;
constexpr double points_per_log_odds = 400 / std::numbers::ln10;
/// A likelihood-ratio test fits the model again for each pair. With more entrants than this, Wald's test stands in for
/// it, which is slower to part an entrant that never loses or never wins.
constexpr std::size_t most_entrants_for_refits = 16;

NumberByName numbers_of(std::span<const GameResult* const> games) {
    NumberByName numbers;
    for (const GameResult* game : games) {
        for (const std::string& name : game->seats) numbers[name] = 0;
    }
    for (std::size_t count = 0; auto& [name, number] : numbers) number = count++;
    return numbers;
}

HeadToHeadByGroup groups_of(std::span<const GameResult* const> games, const NumberByName& numbers) {
    HeadToHeadByGroup groups;
    for (const GameResult* game : games) {
        std::vector<std::size_t> group;
        // A team counts as one player, whatever its size.
        const std::vector<Seat> teams = game->conditions.teams.first_seats(game->seats.size());
        group.reserve(teams.size());
        for (const Seat seat : teams) group.push_back(numbers.at(game->seats[seat.index]));
        std::ranges::sort(group);
        HeadToHead& head_to_head = groups[group];
        head_to_head.scores.resize(group.size());
        ++head_to_head.games;
        const auto scores = [&](Seat seat) { return game->winners.empty() || game->is_won_by(seat); };
        const auto sharers = std::ranges::count_if(teams, scores);
        for (const Seat seat : teams) {
            const auto place = std::ranges::find(group, numbers.at(game->seats[seat.index])) - group.begin();
            if (scores(seat)) head_to_head.scores[static_cast<std::size_t>(place)] += 1 / static_cast<double>(sharers);
        }
    }
    return groups;
}

double mean_of(const std::vector<double>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

std::optional<double> origin_of(const NumberByName& numbers, const AnchorRatings& anchors) {
    std::vector<double> ratings;
    for (const auto& [name, points] : anchors) {
        if (numbers.contains(name)) ratings.push_back(points);
    }
    return ratings.empty() ? std::nullopt : std::optional(mean_of(ratings));
}

std::vector<std::optional<double>> pinned_strengths(const NumberByName& numbers, const AnchorRatings& anchors,
                                                    double origin) {
    std::vector<std::optional<double>> pinned(numbers.size());
    for (const auto& [name, points] : anchors) {
        if (numbers.contains(name)) pinned[numbers.at(name)] = (points - origin) / points_per_log_odds;
    }
    return pinned;
}

/// The anchors' island has the number `numbers.size()`.
std::vector<std::size_t> islands_of(std::span<const GameResult* const> games, const NumberByName& numbers,
                                    const BradleyTerry& model) {
    std::vector<std::size_t> islands(numbers.size());
    for (std::size_t i = 0; i < islands.size(); ++i) islands[i] = model.is_pinned(i) ? islands.size() : i;
    for (const GameResult* game : games) {
        for (const std::string& name : game->seats) {
            const std::size_t one = islands[numbers.at(name)];
            const std::size_t other = islands[numbers.at(game->seats.front())];
            if (one != other) std::ranges::replace(islands, std::min(one, other), std::max(one, other));
        }
    }
    return islands;
}

/// How much more each entrant scored than the strengths predict.
std::map<std::size_t, double> surprises_in(const HeadToHeadByGroup& groups, const std::vector<double>& strengths) {
    std::map<std::size_t, double> surprises;
    for (const auto& [group, head_to_head] : groups) {
        double total = 0;
        for (const std::size_t entrant : group) total += std::exp(strengths[entrant]);
        for (std::size_t seat = 0; seat < group.size(); ++seat)
            surprises[group[seat]] +=
                head_to_head.scores[seat] - head_to_head.games * std::exp(strengths[group[seat]]) / total;
    }
    return surprises;
}

Matrix product_of(const Matrix& left, const Matrix& right) {
    Matrix product(left.size(), std::vector<double>(left.size()));
    for (std::size_t row = 0; row < left.size(); ++row) {
        for (std::size_t middle = 0; middle < left.size(); ++middle) {
            for (std::size_t column = 0; column < left.size(); ++column)
                product[row][column] += left[row][middle] * right[middle][column];
        }
    }
    return product;
}

double variance_in(const Matrix& covariance, std::size_t first, std::optional<std::size_t> second) {
    const double own = covariance[first][first];
    return std::max(second ? own + covariance[*second][*second] - 2 * covariance[first][*second] : own, 0.0);
}

/// Wallace's approximation of the normal deviate that is as rare as Student's `t`.
double as_normal_deviate(double t, double degrees) {
    return std::sqrt((degrees - 0.5) * std::log1p(t * t / degrees));
}

}  // namespace

RatingFit::RatingFit(std::vector<const GameResult*> games, const AnchorRatings& anchors)
    : numbers_(numbers_of(games)),
      origin_(origin_of(numbers_, anchors)),
      model_(groups_of(games, numbers_), pinned_strengths(numbers_, anchors, origin_.value_or(0))),
      fit_(model_.fit()),
      islands_(islands_of(games, numbers_, model_)),
      seeds_(numbers_.size()) {
    std::ranges::sort(games, {}, &GameResult::seed);
    measure_seeds(games);
}

void RatingFit::measure_seeds(std::span<const GameResult* const> games) {
    Matrix products(numbers_.size(), std::vector<double>(numbers_.size()));
    for (auto first = games.begin(); first != games.end();) {
        const auto last = std::ranges::upper_bound(games, (*first)->seed, {}, &GameResult::seed);
        const auto surprises = surprises_in(groups_of({first, last}, numbers_), fit_.strengths);
        for (const auto& [entrant, surprise] : surprises) {
            ++seeds_[entrant];
            for (const auto& [other, others_surprise] : surprises)
                products[entrant][other] += surprise * others_surprise;
        }
        first = last;
    }
    const Matrix scaled = product_of(fit_.covariance, products);
    seed_covariance_ = product_of(scaled, fit_.covariance);

    double observed = 0;
    double expected = 0;
    double degrees = 0;
    for (std::size_t i = 0; i < seeds_.size(); ++i) {
        if (model_.is_pinned(i)) continue;
        // The share of this strength that the games decide, and not the prior.
        const double decided = 1 - fit_.covariance[i][i] / BradleyTerry::prior_variance;
        const auto seeds = static_cast<double>(seeds_[i]);
        observed += scaled[i][i];
        expected += decided * (seeds - 1) / seeds;
        degrees += decided * (seeds - 1);
    }
    inflation_ = expected > 0 ? observed / expected : 0;
    degrees_ = std::max(degrees, 1.0);
}

double RatingFit::variance_over_seeds(std::size_t first, std::optional<std::size_t> second, std::size_t seeds) const {
    const double own =
        variance_in(seed_covariance_, first, second) * static_cast<double>(seeds) / static_cast<double>(seeds - 1);
    return std::max(own, inflation_ * variance_in(fit_.covariance, first, second));
}

std::optional<Rating> RatingFit::rating_of(const std::string& entrant) const {
    const auto found = numbers_.find(entrant);
    if (found == numbers_.end()) return std::nullopt;
    const std::size_t i = found->second;
    if (!origin_) {
        // Only differences in strength are known, so each rating is given relative to the mean.
        std::vector<double> row_means(numbers_.size());
        std::ranges::transform(fit_.covariance, row_means.begin(), mean_of);
        const double variance = fit_.covariance[i][i] - 2 * row_means[i] + mean_of(row_means);
        return Rating{mean_rating + (fit_.strengths[i] - mean_of(fit_.strengths)) * points_per_log_odds,
                      std::sqrt(std::max(variance, 0.0)) * normal_95 * points_per_log_odds, false, seeds_[i]};
    }
    if (islands_[i] != islands_.size()) return std::nullopt;
    double margin = std::sqrt(fit_.covariance[i][i]) * normal_95;
    if (seeds_[i] >= fewest_seeds_for_an_interval)
        margin =
            std::max(margin, std::sqrt(variance_over_seeds(i, std::nullopt, seeds_[i])) * student_95(seeds_[i] - 1));
    return Rating{*origin_ + fit_.strengths[i] * points_per_log_odds, margin * points_per_log_odds, model_.is_pinned(i),
                  seeds_[i]};
}

std::optional<RatingGap> RatingFit::gap_between(const std::string& first, const std::string& second) const {
    if (!numbers_.contains(first) || !numbers_.contains(second)) return std::nullopt;
    const std::size_t a = numbers_.at(first);
    const std::size_t b = numbers_.at(second);
    if (islands_[a] != islands_[b] || (model_.is_pinned(a) && model_.is_pinned(b))) return std::nullopt;
    // An anchor's rating does not depend on how many seeds it has played.
    const std::size_t seeds = std::min(seeds_[model_.is_pinned(a) ? b : a], seeds_[model_.is_pinned(b) ? a : b]);
    if (seeds < fewest_seeds_for_an_interval) return std::nullopt;

    const double gap = fit_.strengths[a] - fit_.strengths[b];
    const double error = std::sqrt(variance_in(fit_.covariance, a, b));
    const double seed_error = std::sqrt(variance_over_seeds(a, b, seeds));
    double deviations = std::abs(gap) / error;
    if (numbers_.size() <= most_entrants_for_refits)
        deviations = std::sqrt(2 * std::max(fit_.log_posterior - model_.fit_as_equals(fit_, a, b).log_posterior, 0.0));
    if (seed_error > 0) deviations = std::min(deviations, as_normal_deviate(deviations * error / seed_error, degrees_));
    const double margin = std::max(error * normal_95, seed_error * student_95(seeds - 1));
    return RatingGap{
        seeds,
        {gap * points_per_log_odds, (gap - margin) * points_per_log_odds, (gap + margin) * points_per_log_odds},
        std::erfc(deviations / std::numbers::sqrt2)};
}

}  // namespace sandtable::arena
