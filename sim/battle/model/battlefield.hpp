#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sim/battle/model/barriers.hpp"
#include "sim/battle/model/ground_regions.hpp"
#include "sim/battle/model/route_graph.hpp"
#include "sim/battle/model/slow_ground.hpp"
#include "sim/battle/model/terrain_grid.hpp"

namespace sandtable::battle {

/// A regiment's centre stays within this limit, so that its whole formation stays on the field.
inline constexpr Length marching_limit = field_half_size - 5_m;

[[nodiscard]] constexpr bool inside(Point point, Length half_size) {
    return abs(point.x) <= half_size && abs(point.y) <= half_size;
}
[[nodiscard]] Point clamped(Point point, Length half_size);

/// The terrain at one point.
struct GroundType {
    bool hill = false;
    bool woods = false;
    std::optional<FordIndex> ford;
    bool marsh = false;
    bool stakes = false;

    /// "open", "hill", "woods", "wooded_hill", "ford", "marsh" or "stakes".
    [[nodiscard]] std::string_view name() const;
};

/// A path over the terrain, with its cost and the fords that it crosses.
struct Route {
    /// The corners still ahead. The last is the goal.
    std::vector<Point> waypoints;
    /// The length of open ground that would take as long to march.
    Length travel_cost;
    std::vector<FordIndex> fords;
};

/// A map's terrain, with the geometry and route graphs derived from it. Public to every army, and fixed for a match.
class Battlefield {
public:
    Battlefield(std::string name, Terrain terrain, const GroundRules& ground);
    Battlefield(const Battlefield&) = delete;
    Battlefield& operator=(const Battlefield&) = delete;

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const Terrain& terrain() const { return terrain_; }
    [[nodiscard]] const RiverGeometry& rivers() const { return barriers_.rivers(); }
    [[nodiscard]] const RockGeometry& rocks() const { return barriers_.rocks(); }
    /// Deep water and rocks together.
    [[nodiscard]] const Barriers& barriers() const { return barriers_; }
    [[nodiscard]] const WoodsGeometry& woods() const { return slow_.woods(); }
    [[nodiscard]] const AreaSet& marshes() const { return slow_.marshes(); }
    /// In the order of `Terrain::stakes`.
    [[nodiscard]] const AreaSet& stakes() const { return slow_.stakes(); }
    [[nodiscard]] const GroundRegions& regions() const { return regions_; }

    /// How far `eye` sees in one direction, limited by woods, rocks and range.
    [[nodiscard]] Length sight_along(Point eye, Direction direction) const;
    /// Whether rocks block a line of sight. Unlike woods, the least of them does, at any distance.
    [[nodiscard]] bool rocks_block_sight(Point eye, Point target) const {
        return !rocks().empty() && rocks().shapes().meets({eye, target});
    }
    /// Whether neither woods nor rocks block sight, bows and spells. Range is not checked.
    [[nodiscard]] bool line_is_open(Point eye, Point target) const {
        return woods().line_is_open(eye, target) && !rocks_block_sight(eye, target);
    }
    [[nodiscard]] GroundType ground_type_at(Point point) const {
        const TerrainCell cell = grid_.at(point);
        return {cell.all_hill || (cell.some_hill && terrain_.on_hill(point)),
                cell.all_woods || (cell.some_woods && woods().covers(point)),
                cell.some_ford ? rivers().ford_at(point) : std::nullopt, cell.some_marsh && marshes().covers(point),
                cell.some_stakes && stakes().covers(point)};
    }
    /// A quick test that is true for most of the field. Where it is false, `ground_type_at` may still find open ground.
    [[nodiscard]] bool is_surely_open(Point point) const {
        const TerrainCell cell = grid_.at(point);
        return !cell.some_hill && !cell.some_woods && !cell.some_ford && !cell.some_marsh && !cell.some_stakes;
    }
    /// As `Barriers::is_impassable`, but quicker.
    [[nodiscard]] bool is_impassable(Point point) const {
        return grid_.at(point).some_barrier && barriers_.is_impassable(point);
    }
    [[nodiscard]] Ratio pace_on(const GroundType& ground_type, bool mounted) const {
        if (ground_type.ford) return ground_.ford_speed;
        Ratio pace = 100_percent;
        if (ground_type.woods) pace = mounted ? ground_.woods_speed_mounted : ground_.woods_speed_on_foot;
        if (ground_type.marsh) pace = std::min(pace, ground_.marsh_speed);
        return ground_type.stakes ? std::min(pace, ground_.stakes_speed) : pace;
    }

    /// The length of open ground that takes as long as marching this line. Barriers are not considered.
    [[nodiscard]] Length travel_cost_along(const Segment& line, bool mounted) const {
        return slow_.travel_cost_along(line, mounted, rivers());
    }

    /// The quickest route. It depends only on the terrain, so it reveals no regiment. It crosses none of the
    /// `closed` fords.
    [[nodiscard]] std::optional<Route> route(Point from, Point to, bool mounted,
                                             std::span<const FordIndex> closed = {}) const;
    /// As `route`, but a goal in a barrier or at the very edge is moved to the nearest spot that can be reached.
    [[nodiscard]] std::optional<Route> route_near(Point from, Point to, bool mounted,
                                                  std::span<const FordIndex> closed = {}) const;
    /// A quick test that is false only if `route_near` would find no route.
    [[nodiscard]] bool may_reach(Point from, Point to) const;
    /// `to`, unless it is in rocks. Then the nearest spot outside them that `from` may reach, or else `from`.
    [[nodiscard]] Point out_of_rocks(Point from, Point to) const;
    /// What to blame when there is no route: rocks, if there would be one without them.
    [[nodiscard]] BarrierKind barrier_between(Point from, Point to) const;
    /// The quickest route that crosses the river at the middle of that ford. Empty if the route would touch the ford
    /// and turn back.
    [[nodiscard]] std::optional<Route> route_by(FordIndex ford, Point from, Point to, bool mounted) const;
    [[nodiscard]] const RouteGraph& graph(bool mounted) const { return mounted ? mounted_routes_ : foot_routes_; }

private:
    [[nodiscard]] LegCost leg_cost(bool mounted) const;
    /// Offers `accept` the goal, or if that is in a barrier the spots round it, nearest first. It skips those that are
    /// cut off from `from`. True once one is accepted.
    [[nodiscard]] bool try_goals_near(Point from, Point to, const std::function<bool(Point)>& accept) const;

    std::string name_;
    Terrain terrain_;
    GroundRules ground_;
    Barriers barriers_;
    SlowGround slow_;
    TerrainGrid grid_;
    GroundRegions regions_;
    /// Only on a map with rocks.
    std::optional<GroundRegions> regions_without_rocks_;
    RouteGraph foot_routes_;
    RouteGraph mounted_routes_;
};

}  // namespace sandtable::battle
