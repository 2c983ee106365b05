#pragma once

#include <vector>

#include "sim/battle/model/area.hpp"

namespace sandtable::battle {

/// The corners of a path that goes round the area about `clearance` from it: a ring round a circle, or a few points
/// round each convex corner of a polygon. A turned copy of the area gets the same corners, turned.
[[nodiscard]] std::vector<Point> corners_round(const Area& area, Length clearance);

/// Points just outside a polygon: at its concave corners, and at most `spacing` apart along its edges. A quickest path
/// may enter or leave slow ground anywhere on its edge. Empty for a circle.
[[nodiscard]] std::vector<Point> points_along_edges(const Area& area, Length spacing);

}  // namespace sandtable::battle
