#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "sim/core/geometry.hpp"

namespace sandtable::battle {

/// What a straight leg costs, never less than its length. Empty if it cannot be marched.
using LegCost = std::function<std::optional<Length>(const Segment&)>;

/// The corners at which a quickest route may turn, and the cost of the straight leg between each two of them.
class RouteGraph {
public:
    struct Path {
        std::vector<Point> waypoints;
        Length cost;
    };

    RouteGraph() = default;
    RouteGraph(std::vector<Point> corners, const LegCost& cost);

    /// `cost` is the function that the graph was built with.
    [[nodiscard]] std::optional<Path> cheapest_path(Point from, Point to, const LegCost& cost) const;

    [[nodiscard]] const std::vector<Point>& corners() const { return corners_; }
    /// The cost of the leg between two of `corners`. Empty if it cannot be marched.
    [[nodiscard]] std::optional<Length> leg(std::size_t from, std::size_t to) const;

private:
    std::vector<Point> corners_;
    /// Row by row, one row for each corner.
    std::vector<Length> legs_;
};

}  // namespace sandtable::battle
