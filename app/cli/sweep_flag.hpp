#pragma once

#include <string>
#include <vector>

#include "sim/core/result.hpp"

namespace sandtable::app {

/// The value of `--sweep`.
struct SweepRange {
    /// A path into the rules or the map.
    std::string key;
    /// In rising order.
    std::vector<double> values;
};

/// Reads `KEY=FROM:TO:STEP`.
[[nodiscard]] Result<SweepRange> read_sweep(const std::string& given);

}  // namespace sandtable::app
