#pragma once

#include <optional>
#include <vector>

#include "sim/battle/model/rulebook.hpp"
#include "sim/battle/model/terrain.hpp"

namespace sandtable::battle {

/// The distance to the edge of the area, negative inside it. It reads the area's corners, and calls none of its code.
[[nodiscard]] double metres_outside(const Area& area, Point point);

/// Finds quickest paths by Dijkstra's search on a one-metre grid. It measures the map's own circles, polygons and
/// lines, and shares no code with the rules' router.
class ReferencePathfinder {
public:
    ReferencePathfinder(const Terrain& terrain, const GroundRules& ground, bool mounted);

    /// Whether a regiment's centre can stand at `place`, and within `clearance` metres of it. Places are in whole
    /// metres.
    [[nodiscard]] bool is_dry(Point place, int clearance = 0) const;
    /// The metres of open ground that take as long as the quickest path. Empty if there is no path.
    [[nodiscard]] std::optional<double> travel_cost(Point from, Point to) const;
    /// How many dry spots cannot be reached from `from`.
    [[nodiscard]] int spots_cut_off(Point from) const;

private:
    /// The travel cost to each spot. The search stops early at `goal`, if that is given.
    [[nodiscard]] std::vector<float> search(Point from, std::optional<Point> goal) const;

    /// Whether the stride between two spots cuts across rocks.
    [[nodiscard]] bool meets_rocks(int x, int y, int east, int north) const;

    /// For each spot, the time that a metre takes there relative to open ground. Infinite in a barrier.
    std::vector<float> slowness_;
    /// Where rocks and the strip round them lie, on a grid four times as fine. Empty if there are none.
    std::vector<char> rocky_;
};

}  // namespace sandtable::battle
