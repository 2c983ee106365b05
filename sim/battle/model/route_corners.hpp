#pragma once

#include <vector>

#include "sim/battle/model/barriers.hpp"
#include "sim/battle/model/slow_ground.hpp"

namespace sandtable::battle {

/// The points at which a quickest route may turn: at fords and narrow gaps, and round barriers and slow ground.
[[nodiscard]] std::vector<Point> route_corners(const Barriers& barriers, const SlowGround& slow);

}  // namespace sandtable::battle
