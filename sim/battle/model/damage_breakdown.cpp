#include "sim/battle/model/damage_breakdown.hpp"

#include <algorithm>
#include <numeric>

namespace sandtable::battle {

Health Blow::harm() const {
    // Finer than `Health`, so that rounding after each factor does not add up.
    constexpr std::int64_t fineness = 1000;
    // More health than any regiment has, but small enough that the largest factor cannot overflow it.
    constexpr std::int64_t most = std::int64_t{100'000'000} * fineness;
    std::int64_t product = std::min(std::int64_t{each.count} * count * fineness, most);
    for (const Ratio factor : modifiers.values) {
        if (factor != 100_percent) product = std::min(product * factor.count / Thousandths::per_whole, most);
    }
    return {static_cast<std::int32_t>(product / fineness)};
}

Morale morale_total(const MoraleLedger& ledger) {
    return std::accumulate(ledger.values.begin(), ledger.values.end(), Morale{});
}

}  // namespace sandtable::battle
