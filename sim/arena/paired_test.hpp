#pragma once

#include <cstddef>
#include <optional>
#include <span>

namespace sandtable::arena {

/// Tests whether independent differences, one for each seed, are centred on 0. If two entrants are equal, each
/// difference was as likely to have the other sign, so their sum is compared with the sums that random signs give.
class PairedTest {
public:
    explicit PairedTest(std::span<const double> differences);

    /// The chance that equal entrants give a sum so far from 0, either way.
    [[nodiscard]] double p_value() const;
    /// How many more differences bring `p_value` down to `level` four times in five, if the true gap is the one seen.
    /// Empty if the gap is within one standard error of 0, where the answer could be any number.
    [[nodiscard]] std::optional<std::size_t> more_needed(double level) const;
    /// The fewest differences that can reach `level`, which they do if all are alike.
    [[nodiscard]] static std::size_t fewest_needed(double level);

private:
    /// The sum's distance from 0 in standard errors, if there were `count` differences like these.
    [[nodiscard]] double deviations_at(double count) const;

    std::size_t count_ = 0;
    std::size_t nonzero_ = 0;
    double sum_ = 0;
    double squares_ = 0;
    /// The size of the smallest difference that is not 0.
    double step_ = 0;
};

}  // namespace sandtable::arena
