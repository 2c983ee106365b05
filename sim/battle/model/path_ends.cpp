#include "sim/battle/model/path_ends.hpp"

#include <algorithm>

#include "sim/battle/model/battlefield.hpp"

namespace sandtable::battle {
namespace {

/// A path round barriers turns far less than this at any one corner.
constexpr AngleDelta hairpin = delta_degrees(100);
constexpr Length step_from_barrier = route_clearance + 50_cm;
/// The extra corner must save this much.
constexpr Length least_saving = 10_m;

bool is_hairpin(Point before, Point corner, Point after) {
    return angle_between(bearing(before, corner), bearing(corner, after)) > hairpin;
}

bool has_a_hairpin_at_an_end(Point from, const std::vector<Point>& way) {
    const std::size_t count = way.size();
    if (count < 2) return false;
    return is_hairpin(from, way[0], way[1]) ||
           (count > 2 && is_hairpin(way[count - 3], way[count - 2], way[count - 1]));
}

/// A place one step from `end` with full clearance, or `end` itself if it has that or there is none.
Point stepped_clear(const Barriers& barriers, Point end, Point other_end) {
    if (!barriers.is_impassable(end, route_clearance)) return end;
    constexpr int spots = 16;
    const Angle onward = bearing(end, other_end);
    for (int spot = 0; spot < spots; ++spot) {
        const AngleDelta swing = (spot % 2 == 0 ? spot / 2 : -(spot + 1) / 2) * (65536 / spots);
        const Point place = end + direction_of(onward + swing) * step_from_barrier;
        if (inside(place, marching_limit) && !barriers.is_impassable(place, route_clearance) &&
            barriers.can_march({end, place}))
            return place;
    }
    return end;
}

}  // namespace

std::optional<RouteGraph::Path> path_between(const RouteGraph& graph, const Barriers& barriers, const Segment& trip,
                                             const LegFilter& is_barred) {
    auto path = graph.cheapest_path(trip.from, trip.to, is_barred);
    // A closed ford explains a failure or a hairpin, and such searches are too slow to repeat.
    if (is_barred || (path && !has_a_hairpin_at_an_end(trip.from, path->waypoints))) return path;
    const Point start = stepped_clear(barriers, trip.from, trip.to);
    const Point end = stepped_clear(barriers, trip.to, trip.from);
    auto stepped = start != trip.from || end != trip.to ? graph.cheapest_path(start, end) : std::nullopt;
    if (!stepped) return path;
    if (start != trip.from) stepped->waypoints.insert(stepped->waypoints.begin(), start);
    if (end != trip.to) stepped->waypoints.push_back(trip.to);
    stepped->cost += distance(trip.from, start) + distance(end, trip.to);
    return !path || stepped->cost + least_saving < path->cost ? stepped : path;
}

}  // namespace sandtable::battle
