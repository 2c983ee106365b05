#pragma once

#include <optional>
#include <vector>

#include "sim/battle/model/rulebook.hpp"
#include "sim/battle/model/terrain.hpp"

namespace sandtable::battle {

/// Finds quickest ways by Dijkstra's search of a metre grid. It measures the map's own circles and lines, and shares
/// nothing with the router.
class ReferencePathfinder {
public:
    ReferencePathfinder(const Terrain& terrain, const GroundRules& ground, bool mounted);

    /// Whether a regiment's centre can stand there, and `clearance` metres all round. Places are in whole metres.
    [[nodiscard]] bool is_dry(Point place, int clearance = 0) const;
    /// The metres of open ground that take as long as the quickest way. Empty if there is no way.
    [[nodiscard]] std::optional<double> travel_cost(Point from, Point to) const;
    /// How many dry spots cannot be reached from `from`.
    [[nodiscard]] int spots_cut_off(Point from) const;

private:
    /// For each spot. It stops once it has got to `goal`, if there is one.
    [[nodiscard]] std::vector<float> search(Point from, std::optional<Point> goal) const;

    /// For each spot, the time that a metre takes there against open ground. Infinite in deep water.
    std::vector<float> slowness_;
};

}  // namespace sandtable::battle
