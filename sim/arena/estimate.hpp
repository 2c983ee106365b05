#pragma once

#include <cstddef>
#include <span>

namespace sandtable::arena {

/// 95% of a normal distribution lies within this many standard deviations.
inline constexpr double normal_95 = 1.96;
/// The same for Student's distribution, from one degree of freedom up.
[[nodiscard]] double student_95(std::size_t degrees);

/// A measured value with its 95% interval.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;

    [[nodiscard]] bool covers(double truth) const { return low <= truth && truth <= high; }
};

/// Uses Wilson's interval, which stays sensible for few games and for shares near 0 and 1. A draw is part of a win.
[[nodiscard]] Estimate estimate_share(double wins, std::size_t games);
/// The mean of differences between two shares, each from -1 to 1. Uses Bonett and Price's interval, which stays
/// sensible when nearly all of them are 0.
[[nodiscard]] Estimate estimate_share_change(std::span<const double> changes);
/// Uses Student's interval. With fewer than two values, the interval is only the value.
[[nodiscard]] Estimate estimate_mean(std::span<const double> values);

}  // namespace sandtable::arena
