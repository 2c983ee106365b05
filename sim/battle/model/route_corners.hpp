#pragma once

#include <vector>

#include "sim/battle/model/barriers.hpp"
#include "sim/battle/model/woods_geometry.hpp"

namespace sandtable::battle {

/// The points at which a quickest route may turn: at fords, round deep water and round woods.
[[nodiscard]] std::vector<Point> route_corners(const Terrain& terrain, const Barriers& barriers,
                                               const WoodsGeometry& woods);

}  // namespace sandtable::battle
