#include "sim/arena/bradley_terry.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace sandtable::arena {
namespace {

constexpr int max_newton_steps = 200;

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

}  // namespace

BradleyTerry::BradleyTerry(HeadToHeadByGroup groups, std::vector<std::optional<double>> pinned)
    : groups_(std::move(groups)), pinned_(std::move(pinned)) {}

BradleyTerry::Derivatives BradleyTerry::derivatives_at(const std::vector<double>& strengths) const {
    const std::vector<double> zeros(strengths.size());
    Derivatives derivatives{0, zeros, Matrix(strengths.size(), zeros)};
    std::vector<double> weights;
    for (std::size_t i = 0; i < strengths.size(); ++i) {
        derivatives.value -= strengths[i] * strengths[i] / (2 * prior_variance);
        derivatives.gradient[i] = -strengths[i] / prior_variance;
        derivatives.information[i][i] = 1 / prior_variance;
        weights.push_back(std::exp(strengths[i]));
    }
    for (const auto& [group, head_to_head] : groups_) {
        double total = 0;
        for (const std::size_t entrant : group) total += weights[entrant];
        derivatives.value -= head_to_head.games * std::log(total);
        for (std::size_t seat = 0; seat < group.size(); ++seat) {
            const std::size_t entrant = group[seat];
            const double expected = head_to_head.games * weights[entrant] / total;
            derivatives.value += head_to_head.scores[seat] * strengths[entrant];
            derivatives.gradient[entrant] += head_to_head.scores[seat] - expected;
            derivatives.information[entrant][entrant] += expected;
            for (const std::size_t other : group)
                derivatives.information[entrant][other] -= expected * weights[other] / total;
        }
    }
    return derivatives;
}

Matrix BradleyTerry::covariance_of(Matrix information) const {
    for (std::size_t i = 0; i < pinned_.size(); ++i) {
        if (!pinned_[i]) continue;
        for (std::size_t other = 0; other < pinned_.size(); ++other)
            information[i][other] = information[other][i] = other == i ? 1 : 0;
    }
    Matrix covariance = inverse_of(std::move(information));
    for (std::size_t i = 0; i < pinned_.size(); ++i) {
        if (pinned_[i]) covariance[i][i] = 0;
    }
    return covariance;
}

StrengthFit BradleyTerry::climb(std::vector<double> strengths,
                                std::optional<std::pair<std::size_t, std::size_t>> tied) const {
    StrengthFit best{std::move(strengths)};
    for (int round = 0; round < max_newton_steps; ++round) {
        Derivatives derivatives = derivatives_at(best.strengths);
        best.log_posterior = derivatives.value;
        best.covariance = covariance_of(std::move(derivatives.information));
        std::vector<double> step;
        for (const std::vector<double>& row : best.covariance)
            step.push_back(std::inner_product(row.begin(), row.end(), derivatives.gradient.begin(), 0.0));
        if (tied) {
            const std::size_t a = tied->first;
            const std::size_t b = tied->second;
            const auto pull = [&](std::size_t i) { return best.covariance[i][a] - best.covariance[i][b]; };
            const double multiplier = (step[a] - step[b]) / (pull(a) - pull(b));
            for (std::size_t i = 0; i < step.size(); ++i) step[i] -= multiplier * pull(i);
        }
        double longest = 0;
        for (const double part : step) longest = std::max(longest, std::abs(part));
        if (longest < 1e-9) break;
        // A longer step could overshoot.
        for (std::size_t i = 0; i < step.size(); ++i) best.strengths[i] += step[i] / std::max(longest, 1.0);
    }
    return best;
}

StrengthFit BradleyTerry::fit() const {
    std::vector<double> start(pinned_.size());
    std::ranges::transform(pinned_, start.begin(), [](std::optional<double> strength) { return strength.value_or(0); });
    return climb(std::move(start), std::nullopt);
}

StrengthFit BradleyTerry::fit_as_equals(const StrengthFit& best, std::size_t first, std::size_t second) const {
    std::vector<double> start = best.strengths;
    start[first] = start[second] =
        pinned_[first].value_or(pinned_[second].value_or((start[first] + start[second]) / 2));
    return climb(std::move(start), std::pair(first, second));
}

}  // namespace sandtable::arena
