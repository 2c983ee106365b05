#pragma once

#include <optional>

#include "sim/battle/model/river_geometry.hpp"

namespace sandtable::battle {

/// A straight line through a ford that a regiment can march, from dry ground to dry ground.
struct FordLane {
    Point left_bank;
    Point middle;
    Point right_bank;
};

/// Empty if a bend, another river or the edge of the field closes the ford.
[[nodiscard]] std::optional<FordLane> find_lane(const RiverGeometry& rivers, const FordGeometry& ford);

}  // namespace sandtable::battle
