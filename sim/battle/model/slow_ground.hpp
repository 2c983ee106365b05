#pragma once

#include "sim/battle/model/river_geometry.hpp"
#include "sim/battle/model/woods_geometry.hpp"

namespace sandtable::battle {

/// The woods, marsh and stakes of a map, and the time that they and fords add to a march. Where they overlap, the
/// slowest counts.
class SlowGround {
public:
    SlowGround(const Terrain& terrain, const GroundRules& rules);

    [[nodiscard]] const WoodsGeometry& woods() const { return woods_; }
    [[nodiscard]] const AreaSet& marshes() const { return marshes_; }
    /// In the order of `Terrain::stakes`.
    [[nodiscard]] const AreaSet& stakes() const { return stakes_; }

    /// The length of open ground that takes as long as marching this line.
    [[nodiscard]] Length travel_cost_along(const Segment& line, bool mounted, const RiverGeometry& rivers) const;

private:
    GroundRules rules_;
    WoodsGeometry woods_;
    AreaSet marshes_;
    AreaSet stakes_;
};

}  // namespace sandtable::battle
