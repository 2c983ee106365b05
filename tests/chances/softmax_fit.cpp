#include "tests/chances/softmax_fit.hpp"

#include <algorithm>
#include <cmath>

namespace sandtable::app::fitting {

namespace {

/// Linear equations, one to a row. The last column is the right-hand side.
using Equations = std::vector<std::vector<double>>;

/// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
std::vector<double> solve(Equations rows) {
    for (std::size_t pivot = 0; pivot < rows.size(); ++pivot) {
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
            for (std::size_t column = 0; column <= rows.size(); ++column)
                rows[row][column] -= factor * rows[pivot][column];
        }
    }
    std::vector<double> solution;
    for (const std::vector<double>& row : rows) solution.push_back(row.back() / row[solution.size()]);
    return solution;
}

/// Adds one position's curvature and gradient of the log-likelihood.
void add_newton_terms(Equations& rows, std::span<const Contender> teams, const WinChances& won,
                      std::span<const float> weights) {
    const WinChances chances = softmax_chances(teams, weights, Teams());
    std::vector<double> mean(weights.size());
    for (const Contender& team : teams) {
        for (std::size_t index = 0; index < mean.size(); ++index)
            mean[index] += chances[team.seat.index] * team.features[index];
    }
    for (const Contender& team : teams) {
        for (std::size_t row = 0; row < mean.size(); ++row) {
            const double excess = team.features[row] - mean[row];
            if (excess == 0) continue;
            rows[row].back() += won[team.seat.index] * excess;
            for (std::size_t column = 0; column < mean.size(); ++column)
                rows[row][column] += chances[team.seat.index] * excess * (team.features[column] - mean[column]);
        }
    }
}

}  // namespace

std::vector<float> fit_weights(std::span<const Position> positions, FeatureList features) {
    constexpr int newton_steps = 12;
    constexpr double ridge = 1;
    std::vector<float> weights((positions.front().*features).front().features.size());
    for (int step = 0; step < newton_steps; ++step) {
        Equations rows(weights.size(), std::vector<double>(weights.size() + 1));
        for (std::size_t index = 0; index < weights.size(); ++index) {
            rows[index][index] = ridge;
            rows[index].back() = -ridge * weights[index];
        }
        for (const Position& position : positions) add_newton_terms(rows, position.*features, position.won, weights);
        const std::vector<double> change = solve(std::move(rows));
        for (std::size_t index = 0; index < weights.size(); ++index)
            weights[index] += static_cast<float>(change[index]);
    }
    return weights;
}

double Calibration::worst_gap() const {
    double worst = 0;
    for (const Tenth& tenth : tenths) worst = std::max(worst, std::abs(tenth.predicted - tenth.actual));
    return worst;
}

Calibration calibration_of(std::span<const Position> positions) {
    Calibration calibration;
    int predictions = 0;
    for (const Position& position : positions) {
        for (const Contender& team : position.contenders) {
            const double predicted = position.shown[team.seat.index];
            const double actual = position.won[team.seat.index];
            Tenth& tenth = calibration.tenths[std::min(static_cast<std::size_t>(predicted * 10), std::size_t{9})];
            ++tenth.count;
            tenth.predicted += (predicted - tenth.predicted) / tenth.count;
            tenth.actual += (actual - tenth.actual) / tenth.count;
            ++predictions;
            calibration.brier += ((predicted - actual) * (predicted - actual) - calibration.brier) / predictions;
        }
    }
    return calibration;
}

Calibration calibration_of_strength(std::span<const Position> positions) {
    const std::vector<float> weights = fit_weights(positions, &Position::by_strength);
    std::vector<Position> refitted(positions.begin(), positions.end());
    for (Position& position : refitted) position.shown = softmax_chances(position.by_strength, weights, Teams());
    return calibration_of(refitted);
}

}  // namespace sandtable::app::fitting
