#pragma once

#include <map>
#include <vector>

#include "sim/battle/playtest/heat_maps.hpp"

namespace sandtable::playtest {

/// The games of one variant so far.
class VariantStats {
public:
    /// Ignores a seed that it has already.
    void add(const GameRecord& game);

    /// By seed.
    [[nodiscard]] const std::map<std::uint64_t, GameOutcome>& outcomes() const { return outcomes_; }
    /// In order of seat and type.
    [[nodiscard]] const std::vector<UnitRecord>& units() const { return units_; }
    [[nodiscard]] const HeatMaps& heat() const { return heat_; }

private:
    std::map<std::uint64_t, GameOutcome> outcomes_;
    std::vector<UnitRecord> units_;
    HeatMaps heat_;
};

}  // namespace sandtable::playtest
