#pragma once

#include <string>
#include <vector>

#include "sim/battle/playtest/variant.hpp"
#include "sim/battle/playtest/variant_stats.hpp"

namespace sandtable::playtest {

/// A place on the map that deserves a look.
struct Finding {
    /// The heat map that shows it.
    HeatKind kind = HeatKind::jams;
    Point place;
    /// A whole sentence.
    std::string text;
};

/// The worst jams, and hills that one side has to itself. Random maps have no findings.
[[nodiscard]] std::vector<Finding> findings_of(const Variant& variant, const VariantStats& stats);

}  // namespace sandtable::playtest
