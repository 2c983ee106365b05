#include "sim/arena/ratings.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

namespace sandtable::arena {
namespace {

using Vector = std::vector<double>;
using Matrix = std::vector<Vector>;

constexpr double mean_rating = 1500;
constexpr double points_per_log_odds = 400 / std::numbers::ln10;
constexpr double deviations_for_95_percent = 1.96;
/// A weak prior, that ratings lie within about 700 points of the mean, keeps an unbeaten entrant's rating finite.
constexpr double prior_deviation = 4;
constexpr int max_steps = 200;

/// The gradient of the log posterior, and the negative of its second derivatives.
struct Derivatives {
    Vector gradient;
    Matrix information;
};

Derivatives derivatives_at(const Vector& strengths, const HeadToHeadByGroup& groups) {
    constexpr double prior_weight = 1 / (prior_deviation * prior_deviation);
    Derivatives derivatives{Vector(strengths.size()), Matrix(strengths.size(), Vector(strengths.size()))};
    for (std::size_t i = 0; i < strengths.size(); ++i) {
        derivatives.gradient[i] = -strengths[i] * prior_weight;
        derivatives.information[i][i] = prior_weight;
    }
    for (const auto& [group, head_to_head] : groups) {
        double total = 0;
        for (const std::size_t entrant : group) total += std::exp(strengths[entrant]);
        for (std::size_t seat = 0; seat < group.size(); ++seat) {
            const std::size_t entrant = group[seat];
            const double expected = head_to_head.games * std::exp(strengths[entrant]) / total;
            derivatives.gradient[entrant] += head_to_head.scores[seat] - expected;
            derivatives.information[entrant][entrant] += expected;
            for (const std::size_t other : group)
                derivatives.information[entrant][other] -= expected * std::exp(strengths[other]) / total;
        }
    }
    return derivatives;
}

/// Uses Gauss–Jordan elimination, which needs no pivoting on a positive definite matrix.
Matrix inverse_of(Matrix matrix) {
    for (std::size_t pivot = 0; pivot < matrix.size(); ++pivot) {
        const double scale = 1 / std::exchange(matrix[pivot][pivot], 1);
        for (double& entry : matrix[pivot]) entry *= scale;
        for (std::size_t row = 0; row < matrix.size(); ++row) {
            if (row == pivot) continue;
            const double factor = std::exchange(matrix[row][pivot], 0);
            for (std::size_t column = 0; column < matrix.size(); ++column)
                matrix[row][column] -= factor * matrix[pivot][column];
        }
    }
    return matrix;
}

double mean_of(const Vector& values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

}  // namespace

std::vector<Rating> rate(const HeadToHeadByGroup& groups, std::size_t entrants) {
    Vector strengths(entrants);
    Matrix covariance;
    // Newton's method, in steps short enough not to overshoot.
    for (int round = 0; round < max_steps; ++round) {
        const Derivatives derivatives = derivatives_at(strengths, groups);
        covariance = inverse_of(derivatives.information);
        Vector step;
        double longest = 0;
        for (const Vector& row : covariance) {
            step.push_back(std::inner_product(row.begin(), row.end(), derivatives.gradient.begin(), 0.0));
            longest = std::max(longest, std::abs(step.back()));
        }
        if (longest < 1e-9) break;
        for (std::size_t i = 0; i < entrants; ++i) strengths[i] += step[i] / std::max(longest, 1.0);
    }

    // Only differences in strength are known, so each rating is given relative to the mean.
    Vector row_means;
    for (const Vector& row : covariance) row_means.push_back(mean_of(row));
    std::vector<Rating> ratings;
    for (std::size_t i = 0; i < entrants; ++i) {
        const double variance = covariance[i][i] - 2 * row_means[i] + mean_of(row_means);
        ratings.push_back({mean_rating + (strengths[i] - mean_of(strengths)) * points_per_log_odds,
                           std::sqrt(std::max(variance, 0.0)) * deviations_for_95_percent * points_per_log_odds});
    }
    return ratings;
}

}  // namespace sandtable::arena
