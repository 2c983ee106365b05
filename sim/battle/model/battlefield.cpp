#include "sim/battle/model/battlefield.hpp"

#include <algorithm>
#include <utility>

#include "sim/battle/model/ford_lane.hpp"

namespace sandtable::battle {
namespace {

/// Keeps the graph small on a map of hundreds of woods. River corners come first, so every ford stays usable.
constexpr std::size_t max_corners_with_woods = 400;

/// The corners of the smallest regular polygon with `sides` sides that contains the circle.
std::vector<Point> ring_round(const Circle& circle, int sides, Angle first = {}) {
    const AngleDelta step = 65536 / sides;
    const Length radius = scaled(circle.radius, Direction::one, direction_of(Angle{} + step / 2).x) + 10_cm;
    std::vector<Point> ring;
    ring.reserve(static_cast<std::size_t>(sides));
    for (int side = 0; side < sides; ++side) ring.push_back(circle.centre + direction_of(first + step * side) * radius);
    return ring;
}

/// The ends of barriers at which deep water ends, instead of bending.
std::vector<Point> tips_of(const std::vector<Capsule>& barriers) {
    std::vector<Point> tips;
    for (const Capsule& barrier : barriers) {
        for (const Point end : {barrier.axis.from, barrier.axis.to}) {
            const auto ends_there = [&](const Capsule& any) { return any.axis.from == end || any.axis.to == end; };
            if (std::ranges::count_if(barriers, ends_there) == 1) tips.push_back(end);
        }
    }
    return tips;
}

}  // namespace

Point clamped(Point point, Length half_size) {
    return {std::clamp(point.x, -half_size, half_size), std::clamp(point.y, -half_size, half_size)};
}

std::string_view GroundType::name() const {
    if (ford) return "ford";
    if (woods) return hill ? "wooded_hill" : "woods";
    return hill ? "hill" : "open";
}

Battlefield::Battlefield(std::string name, Terrain terrain, const GroundRules& ground)
    : name_(std::move(name)),
      terrain_(std::move(terrain)),
      ground_(ground),
      rivers_(terrain_.rivers),
      woods_(terrain_.woods),
      grid_(terrain_, rivers_) {
    const std::vector<Point> corners = route_corners();
    foot_routes_ = RouteGraph(corners, leg_cost(false));
    mounted_routes_ = RouteGraph(corners, leg_cost(true));
}

std::vector<Point> Battlefield::route_corners() const {
    std::vector<Point> corners;
    const auto offer = [&](Point corner, Length clearance, Length spacing) {
        corner = clamped(corner, marching_limit);
        if (rivers_.is_impassable(corner, clearance)) return;
        if (std::ranges::none_of(corners, [&](Point other) { return within(corner, other, spacing); })) {
            corners.push_back(corner);
        }
    };
    for (const FordGeometry& ford : rivers_.fords()) {
        const Point to_bank = ford.across * (ford.river_width / 2 + route_clearance * 2);
        for (const Point corner : {ford.centre, ford.centre + to_bank, ford.centre - to_bank}) offer(corner, 0_m, 0_m);
    }
    // Add corners at a wide ford's edges too, so that a regiment can wade straight across there.
    for (const FordGeometry& ford : rivers_.fords()) {
        const Point to_bank = ford.across * (ford.river_width / 2);
        const Point to_edge = ford.across.left() * (ford.width / 2 - route_clearance * 2);
        for (const Point edge : {ford.centre + to_edge, ford.centre - to_edge}) {
            for (const Point corner : {edge + to_bank, edge - to_bank}) offer(corner, route_clearance, 1_m);
        }
    }
    const std::vector<Point> tips = tips_of(rivers_.barriers());
    // Corners with full clearance come first. If a cramped corner displaced one, no leg would lead round a ford's edge.
    for (const Length clearance : {route_clearance, route_clearance / 2}) {
        for (const Capsule& barrier : rivers_.barriers()) {
            const Angle downstream = bearing(barrier.axis.from, barrier.axis.to);
            for (const Point end : {barrier.axis.from, barrier.axis.to}) {
                // The rings at and beside the tip of the deep water must be whole, or no leg may lead out of the ford.
                const bool is_at_a_tip =
                    std::ranges::any_of(tips, [&](Point tip) { return within(tip, end, barrier.radius); });
                const Length spacing = is_at_a_tip && clearance == route_clearance ? 1_cm : 2_m;
                for (const Point corner : ring_round({end, barrier.radius + route_clearance}, 8, downstream))
                    offer(corner, clearance, spacing);
            }
        }
    }
    // A lane's corners may be cramped, so they come after those that they could displace.
    for (const FordGeometry& ford : rivers_.fords()) {
        if (const auto lane = find_lane(rivers_, ford)) {
            for (const Point corner : {lane->middle, lane->left_bank, lane->right_bank}) offer(corner, 0_m, 1_cm);
        }
    }
    for (const Circle& wood : terrain_.woods) {
        for (const Point corner : ring_round(wood, 12)) {
            if (corners.size() < max_corners_with_woods && !woods_.covers(corner)) offer(corner, 0_m, 2_m);
        }
    }
    return corners;
}

Length Battlefield::travel_cost_along(const Segment& line, bool mounted) const {
    const Length woods = woods_.along(line);
    const Length wading = rivers_.wading_along(line);
    const Ratio woods_pace = mounted ? ground_.woods_speed_mounted : ground_.woods_speed_on_foot;
    return distance(line.from, line.to) + (woods / woods_pace - woods) + (wading / ground_.ford_speed - wading);
}

LegCost Battlefield::leg_cost(bool mounted) const {
    return [this, mounted](const Segment& leg) {
        return rivers_.can_march(leg) ? travel_cost_along(leg, mounted) : RouteGraph::impassable;
    };
}

std::optional<Route> Battlefield::route(Point from, Point to, bool mounted, std::span<const FordIndex> closed) const {
    const auto crosses_a_closed_ford = [&](const Segment& leg) {
        std::vector<FordIndex> crossed;
        rivers_.add_fords_along(leg, crossed);
        return std::ranges::find_first_of(crossed, closed) != crossed.end();
    };
    auto path = graph(mounted).cheapest_path(from, to, closed.empty() ? LegFilter() : crosses_a_closed_ford);
    if (!path) return std::nullopt;
    Route route{std::move(path->waypoints), path->cost, {}};
    for (const Point waypoint : route.waypoints) {
        rivers_.add_fords_along({from, waypoint}, route.fords);
        from = waypoint;
    }
    return route;
}

std::optional<Route> Battlefield::route_by(FordIndex ford, Point from, Point to, bool mounted) const {
    const FordGeometry& crossing = rivers_.fords()[ford];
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

std::optional<Route> Battlefield::route_near(Point from, Point to, bool mounted,
                                             std::span<const FordIndex> closed) const {
    to = clamped(to, marching_limit);
    if (!rivers_.is_impassable(to)) return route(from, to, mounted, closed);

    // Search rings of growing size. Each starts on the regiment's side, so that a tie keeps the regiment on its own
    // bank.
    constexpr int spots = 16;
    const Angle homeward = bearing(to, from);
    for (Length radius = 1_m; radius <= 20_m; radius += 1_m) {
        for (int spot = 0; spot < spots; ++spot) {
            const AngleDelta swing = (spot % 2 == 0 ? spot / 2 : -(spot + 1) / 2) * (65536 / spots);
            const Point goal = to + direction_of(homeward + swing) * radius;
            if (!inside(goal, marching_limit) || rivers_.is_impassable(goal, 20_cm)) continue;
            if (auto found = route(from, goal, mounted, closed)) return found;
        }
    }
    return std::nullopt;
}

}  // namespace sandtable::battle
