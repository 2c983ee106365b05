#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "sim/core/geometry.hpp"

namespace sandtable::battle {

/// The cost of a straight leg, which is never less than its length. `RouteGraph::impassable` if it cannot be marched.
using LegCost = std::function<Length(const Segment&)>;

/// True for a leg that one search must not use, whatever its cost. May be empty.
using LegFilter = std::function<bool(const Segment&)>;

/// A visibility graph of the corners at which a quickest route may turn. A leg is measured when it is first needed,
/// because most legs never are. Safe to use from any thread.
class RouteGraph {
public:
    struct Path {
        std::vector<Point> waypoints;
        Length cost;
    };
    /// The measured legs between one point and a graph's corners. They are forgotten when the point changes.
    struct KnownLegs {
        Point point = {};
        /// Zero until that corner's leg has been measured.
        std::vector<Length> costs = {};
    };
    /// Lets several searches of one graph share the legs from their start or to their goal.
    struct EndLegs {
        KnownLegs from_start = {};
        KnownLegs to_goal = {};
    };

    /// Small enough that adding a few of them cannot overflow.
    static constexpr Length impassable{std::numeric_limits<std::int32_t>::max() / 4};
    /// In a larger graph, `cheapest_path` would be too slow, and settles for a path that is nearly the cheapest.
    /// If legs are barred, it may then also miss a long way round.
    static constexpr std::size_t max_corners_for_exact_paths = 400;

    RouteGraph() = default;
    RouteGraph(std::vector<Point> corners, LegCost cost);

    [[nodiscard]] std::optional<Path> cheapest_path(Point from, Point to, const LegFilter& is_barred = {}) const;
    /// The cheapest path through at least one corner, if it costs less than `to_beat`.
    [[nodiscard]] std::optional<Path> cheapest_detour(Point from, Point to, Length to_beat) const;
    [[nodiscard]] std::optional<Path> cheapest_detour(Point from, Point to, Length to_beat, EndLegs& known) const;

    /// Measures every leg now if the graph is large, since its first searches would otherwise take several times as
    /// long.
    /// `twin` may be a warm graph with the same corners and the same impassable legs, which are then not measured
    /// again.
    void warm_up(const RouteGraph* twin = nullptr) const;

    [[nodiscard]] const std::vector<Point>& corners() const { return corners_; }
    /// The cost of the leg between two of `corners`.
    [[nodiscard]] Length leg(std::size_t from, std::size_t to) const;

private:
    class Search;

    /// One row of `legs_`.
    [[nodiscard]] std::span<const std::atomic<std::int32_t>> legs_from(std::size_t corner) const {
        return std::span(legs_).subspan(corner * corners_.size(), corners_.size());
    }

    std::vector<Point> corners_;
    LegCost cost_;
    /// A matrix of leg costs, with a row for each corner. An entry is zero until that leg has been measured.
    mutable std::vector<std::atomic<std::int32_t>> legs_;
};

}  // namespace sandtable::battle
