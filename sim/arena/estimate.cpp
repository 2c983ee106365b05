#include "sim/arena/estimate.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace sandtable::arena {

double student_95(std::size_t degrees) {
    constexpr std::array few_degrees{12.706, 4.303, 3.182, 2.776};
    if (degrees <= few_degrees.size()) return few_degrees[degrees - 1];
    // The series in 1 / degrees is within 1% from five degrees up.
    const auto count = static_cast<double>(degrees);
    return normal_95 + 2.3723 / count + 2.8227 / (count * count);
}

Estimate estimate_share(double wins, std::size_t games) {
    if (games == 0) return {0, 0, 1};
    const auto count = static_cast<double>(games);
    const double share = std::clamp(wins / count, 0.0, 1.0);
    const double weight = normal_95 * normal_95 / count;
    const double middle = (share + weight / 2) / (1 + weight);
    const double margin = std::sqrt(weight * (share * (1 - share) + weight / 4)) / (1 + weight);
    return {share, std::clamp(middle - margin, 0.0, share), std::clamp(middle + margin, share, 1.0)};
}

Estimate estimate_share_change(std::span<const double> changes) {
    if (changes.empty()) return {0, -1, 1};
    const double sum = std::accumulate(changes.begin(), changes.end(), 0.0);
    const double mean = sum / static_cast<double>(changes.size());
    // The interval counts one more change each way.
    const auto count = static_cast<double>(changes.size() + 2);
    const double squares = std::inner_product(changes.begin(), changes.end(), changes.begin(), 2.0);
    const double middle = sum / count;
    const double margin = normal_95 * std::sqrt((squares / count - middle * middle) / count);
    return {mean, std::clamp(middle - margin, -1.0, mean), std::clamp(middle + margin, mean, 1.0)};
}

Estimate estimate_mean(std::span<const double> values) {
    if (values.empty()) return {};
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    if (values.size() == 1) return {mean, mean, mean};
    double squares = 0;
    for (const double value : values) squares += (value - mean) * (value - mean);
    const double margin = student_95(values.size() - 1) * std::sqrt(squares / (count - 1) / count);
    return {mean, mean - margin, mean + margin};
}

}  // namespace sandtable::arena
