#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <limits>
#include <optional>
#include <vector>

#include "sim/core/geometry.hpp"

namespace sandtable::battle {

/// What a straight leg costs, never less than its length. `RouteGraph::impassable` if it cannot be marched.
using LegCost = std::function<Length(const Segment&)>;

/// The corners at which a quickest route may turn. The leg between two is measured when it is first needed, since
/// most never are. Any thread may ask.
class RouteGraph {
public:
    struct Path {
        std::vector<Point> waypoints;
        Length cost;
    };
    /// Small enough that a few of them can be added up.
    static constexpr Length impassable{std::numeric_limits<std::int32_t>::max() / 4};

    RouteGraph() = default;
    RouteGraph(std::vector<Point> corners, LegCost cost);

    [[nodiscard]] std::optional<Path> cheapest_path(Point from, Point to) const;
    /// The cheapest that turns at a corner, if it costs less than `to_beat`.
    [[nodiscard]] std::optional<Path> cheapest_detour(Point from, Point to, Length to_beat) const;

    [[nodiscard]] const std::vector<Point>& corners() const { return corners_; }
    /// The cost of the leg between two of `corners`.
    [[nodiscard]] Length leg(std::size_t from, std::size_t to) const;

private:
    class Search;

    std::vector<Point> corners_;
    LegCost cost_;
    /// Row by row, one row for each corner. Zero until it has been measured.
    mutable std::vector<std::atomic<std::int32_t>> legs_;
};

}  // namespace sandtable::battle
