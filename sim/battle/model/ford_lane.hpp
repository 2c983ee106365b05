#pragma once

#include <optional>

#include "sim/battle/model/barriers.hpp"

namespace sandtable::battle {

/// A straight line through a ford that a regiment can march, from dry ground to dry ground.
struct FordLane {
    Point left_bank;
    Point middle;
    Point right_bank;
};

/// Empty if a bend, another river, rocks or the edge of the field closes the ford.
[[nodiscard]] std::optional<FordLane> find_lane(const Barriers& barriers, const FordGeometry& ford);

}  // namespace sandtable::battle
