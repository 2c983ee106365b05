#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/battle/playtest/report.hpp"

namespace sandtable::playtest {

/// The games at one value of a sweep.
struct SweepPoint {
    double value = 0;
    Report report;
};

/// The same seeds, played at each of a range of values.
struct Sweep {
    std::string key;
    /// In rising order of value.
    std::vector<SweepPoint> points;
    /// Where the first seat's share is even. The interval ends with the sweep.
    std::optional<arena::Estimate> fair_value = std::nullopt;
    /// In a sentence or two.
    std::string verdict = {};
};

[[nodiscard]] Sweep sweep_of(std::string key, std::vector<SweepPoint> points);

}  // namespace sandtable::playtest
