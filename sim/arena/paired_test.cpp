#include "sim/arena/paired_test.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

namespace sandtable::arena {
namespace {

/// A normal value is above minus this many standard deviations four times in five.
constexpr double deviations_for_four_in_five = 0.8416;
/// Differences are means of a few decimals, so anything smaller is a rounding error.
constexpr double least_difference = 1e-9;

double normal_p_value(double deviations) {
    return std::erfc(std::max(deviations, 0.0) / std::numbers::sqrt2);
}

/// The chance that so many random signs are all alike, which no p-value can be below.
double sweep_p_value(double signs) {
    return std::exp2(1 - signs);
}

}  // namespace

PairedTest::PairedTest(std::span<const double> differences) : count_(differences.size()) {
    for (const double difference : differences) {
        const double size = std::abs(difference);
        if (size < least_difference) continue;
        step_ = nonzero_++ == 0 ? size : std::min(step_, size);
        sum_ += difference;
        squares_ += size * size;
    }
}

double PairedTest::deviations_at(double count) const {
    const double scale = count / static_cast<double>(count_);
    // Taking off a step corrects for a sum that moves in steps, as in McNemar's test.
    return (std::abs(sum_) * scale - step_) / std::sqrt(squares_ * scale);
}

double PairedTest::p_value() const {
    if (nonzero_ == 0) return 1;
    return std::max(normal_p_value(deviations_at(static_cast<double>(count_))),
                    sweep_p_value(static_cast<double>(nonzero_)));
}

std::optional<std::size_t> PairedTest::more_needed(double level) const {
    const auto played = static_cast<double>(count_);
    if (nonzero_ == 0 || deviations_at(played) < 1) return std::nullopt;
    const double share_that_varies = std::max(1 - sum_ * sum_ / (squares_ * played), 0.0);
    for (std::size_t more = 1;; more += 1 + more / 100) {
        const double total = played + static_cast<double>(more);
        // Only the differences still to come are uncertain.
        const double spread = std::sqrt(share_that_varies * (1 - played / total));
        if (normal_p_value(deviations_at(total) - deviations_for_four_in_five * spread) <= level &&
            sweep_p_value(static_cast<double>(nonzero_) * total / played) <= level)
            return more;
    }
}

std::size_t PairedTest::fewest_needed(double level) {
    std::vector<double> alike{1};
    while (PairedTest(alike).p_value() > level) alike.push_back(1);
    return alike.size();
}

}  // namespace sandtable::arena
