#include "sim/battle/model/battlefield.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "sim/battle/model/path_ends.hpp"
#include "sim/battle/model/route_corners.hpp"

namespace sandtable::battle {

Point clamped(Point point, Length half_size) {
    return {std::clamp(point.x, -half_size, half_size), std::clamp(point.y, -half_size, half_size)};
}

std::string_view GroundType::name() const {
    if (ford) return "ford";
    if (stakes) return "stakes";
    if (marsh) return "marsh";
    if (woods) return hill ? "wooded_hill" : "woods";
    return hill ? "hill" : "open";
}

Battlefield::Battlefield(std::string name, Terrain terrain, const GroundRules& ground)
    : name_(std::move(name)),
      terrain_(std::move(terrain)),
      ground_(ground),
      barriers_(terrain_),
      slow_(terrain_, ground_),
      grid_(terrain_, barriers_),
      regions_(barriers_, marching_limit) {
    if (!rocks().empty()) regions_without_rocks_.emplace(Barriers({.rivers = terrain_.rivers}), marching_limit);
    const std::vector<Point> corners = route_corners(barriers_, slow_);
    foot_routes_ = RouteGraph(corners, leg_cost(false));
    mounted_routes_ = RouteGraph(corners, leg_cost(true));
}

Length Battlefield::sight_along(Point eye, Direction direction) const {
    const Length range = woods().sight_along(eye, direction, terrain_.sight_range_from(eye));
    return rocks().first_hit({eye, eye + direction * range}).value_or(range);
}

LegCost Battlefield::leg_cost(bool mounted) const {
    return [this, mounted](const Segment& leg) {
        return barriers_.can_march(leg) ? travel_cost_along(leg, mounted) : RouteGraph::impassable;
    };
}

std::optional<Route> Battlefield::route(Point from, Point to, bool mounted, std::span<const FordIndex> closed) const {
    if (!regions_.may_connect(from, to)) return std::nullopt;
    const auto crosses_a_closed_ford = [&](const Segment& leg) { return rivers().crosses_any_of(closed, leg); };
    auto path =
        path_between(graph(mounted), barriers_, {from, to}, closed.empty() ? LegFilter() : crosses_a_closed_ford);
    if (!path) return std::nullopt;
    Route route{std::move(path->waypoints), path->cost, {}};
    for (const Point waypoint : route.waypoints) {
        rivers().add_fords_along({from, waypoint}, route.fords);
        from = waypoint;
    }
    return route;
}

std::optional<Route> Battlefield::route_by(FordIndex ford, Point from, Point to, bool mounted) const {
    const FordGeometry& crossing = rivers().fords()[ford];
    auto whole = route(from, crossing.centre, mounted);
    const auto onward = whole ? route_near(crossing.centre, to, mounted) : std::nullopt;
    if (!onward) return std::nullopt;
    const auto is_on_the_left = [&](Point point) { return along(point - crossing.centre, crossing.across) > 0_m; };
    const Point last_corner = whole->waypoints.size() > 1 ? whole->waypoints[whole->waypoints.size() - 2] : from;
    if (is_on_the_left(last_corner) == is_on_the_left(onward->waypoints.front())) return std::nullopt;

    whole->waypoints.insert(whole->waypoints.end(), onward->waypoints.begin(), onward->waypoints.end());
    whole->travel_cost += onward->travel_cost;
    for (const FordIndex crossed : onward->fords) {
        if (std::ranges::count(whole->fords, crossed) == 0) whole->fords.push_back(crossed);
    }
    return whole;
}

bool Battlefield::try_goals_near(Point from, Point to, const std::function<bool(Point)>& accept) const {
    to = clamped(to, marching_limit);
    if (!barriers_.is_impassable(to)) return regions_.may_connect(from, to) && accept(to);

    // Search rings of growing size. Each starts on the regiment's side, so that a tie keeps the regiment on its own
    // bank.
    constexpr int spots = 16;
    const Angle homeward = bearing(to, from);
    // No river is wider than 40 m, but rocks may cover most of the field.
    const Length furthest = rocks().is_impassable(to) ? field_half_size * 2 : 20_m;
    for (Length radius = 1_m; radius <= furthest; radius += 1_m) {
        for (int spot = 0; spot < spots; ++spot) {
            const AngleDelta swing = (spot % 2 == 0 ? spot / 2 : -(spot + 1) / 2) * (65536 / spots);
            const Point goal = to + direction_of(homeward + swing) * radius;
            if (inside(goal, marching_limit) && regions_.may_connect(from, goal) &&
                !barriers_.is_impassable(goal, 20_cm) && accept(goal))
                return true;
        }
    }
    return false;
}

bool Battlefield::may_reach(Point from, Point to) const {
    return try_goals_near(from, to, [](Point) { return true; });
}

Point Battlefield::out_of_rocks(Point from, Point to) const {
    if (!rocks().is_impassable(clamped(to, marching_limit))) return to;
    Point found = from;
    std::ignore = try_goals_near(from, to, [&](Point goal) {
        found = goal;
        return true;
    });
    return found;
}

BarrierKind Battlefield::barrier_between(Point from, Point to) const {
    if (!regions_without_rocks_) return BarrierKind::river;
    const Point goal = rivers().pushed_ashore(clamped(to, marching_limit)).value_or(to);
    return regions_without_rocks_->may_connect(from, goal) ? BarrierKind::rocks : BarrierKind::river;
}

std::optional<Route> Battlefield::route_near(Point from, Point to, bool mounted,
                                             std::span<const FordIndex> closed) const {
    // A search that fails is slow, and closed fords can make it fail for hundreds of spots.
    constexpr std::size_t max_failures = 4;
    std::vector<Point> failed;
    std::optional<Route> found;
    std::ignore = try_goals_near(from, to, [&](Point goal) {
        if (std::ranges::any_of(failed, [&](Point other) { return !barriers_.lie_across({other, goal}); }))
            return false;
        found = route(from, goal, mounted, closed);
        if (!found) failed.push_back(goal);
        return found || failed.size() == max_failures;
    });
    return found;
}

}  // namespace sandtable::battle
