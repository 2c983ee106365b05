#include "sim/battle/model/ford_lane.hpp"

#include <algorithm>

#include "sim/battle/model/battlefield.hpp"

namespace sandtable::battle {
namespace {

/// Inside a sharp bend, the two arms of the river leave room only this far from the ford.
constexpr Length furthest_lane_end = 24_m;
constexpr Length lane_search_step = 1_m;

/// Where the lane from `middle` ends: as soon as there is room to turn, or else as far up the bank as it can go.
std::optional<Point> lane_end(const Barriers& barriers, const FordGeometry& ford, Point middle, Direction way) {
    const Length waters_edge = std::max(along(ford.centre - middle, way), 0_m) + ford.river_width / 2;
    std::optional<Point> end;
    for (Length inland = lane_search_step; inland <= furthest_lane_end; inland += lane_search_step) {
        const Point place = middle + way * (waters_edge + inland);
        if (!inside(place, marching_limit) || barriers.is_impassable(place)) break;
        if (!barriers.can_march({middle, place})) break;
        if (std::ranges::any_of(ford.shallows, [&](const Capsule& water) { return water.covers(place); })) continue;
        end = place;
        if (inland >= route_clearance * 2 && !barriers.is_impassable(place, route_clearance)) break;
    }
    return end;
}

std::optional<FordLane> lane_through(const Barriers& barriers, const FordGeometry& ford, Point middle,
                                     Direction across) {
    if (!inside(middle, marching_limit) || barriers.is_impassable(middle, 50_cm)) return std::nullopt;
    const auto left = lane_end(barriers, ford, middle, across);
    const auto right = left ? lane_end(barriers, ford, middle, -across) : std::nullopt;
    if (!right) return std::nullopt;
    // A line that cuts across the tip of a bend crosses the water twice, and ends on the bank where it began.
    const auto is_crossed = [&](const Capsule& water) {
        const auto is_upstream = [&](Point end) { return cross(*right - *left, end - *left) > 0; };
        return is_upstream(water.axis.from) != is_upstream(water.axis.to) && intersect(water.axis, {*left, *right});
    };
    if (std::ranges::count_if(ford.shallows, is_crossed) % 2 == 0) return std::nullopt;
    return FordLane{*left, middle, *right};
}

bool has_room_to_turn(const Barriers& barriers, const FordLane& lane) {
    return !barriers.is_impassable(lane.left_bank, route_clearance) &&
           !barriers.is_impassable(lane.right_bank, route_clearance);
}

}  // namespace

std::optional<FordLane> find_lane(const Barriers& barriers, const FordGeometry& ford) {
    if (ford.shallows.empty()) return std::nullopt;
    auto found = lane_through(barriers, ford, ford.centre, ford.across);
    if (found && has_room_to_turn(barriers, *found)) return found;

    // On a bend the way through is square to the line between the two ends of the deep water, not to the river.
    const Segment opening{ford.shallows.front().axis.from, ford.shallows.back().axis.to};
    const Angle square = bearing(opening.from, opening.to) + quarter_turn;
    constexpr int parts = 16;
    for (const int degrees : {0, 20, -20, 40, -40}) {
        for (int tried = 0; tried < parts - 1; ++tried) {
            const int part = parts / 2 + (tried % 2 == 0 ? -tried / 2 : (tried + 1) / 2);
            const auto lane = lane_through(barriers, ford, point_along(opening, part, parts),
                                           direction_of(square + delta_degrees(degrees)));
            if (lane && has_room_to_turn(barriers, *lane)) return lane;
            if (!found) found = lane;
        }
    }
    return found;
}

}  // namespace sandtable::battle
