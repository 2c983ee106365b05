#include "sim/battle/content/goal_lint.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/battle/model/deployment_zone.hpp"

namespace sandtable::content {
namespace {

using namespace battle;

/// A target counts as within reach of anyone who can get this near to it, as archers can over a river.
constexpr Length reach_of_a_target = 30_m;

Point start_of(const Map& map, std::size_t seats, Seat seat, const RegimentSpec* spec) {
    return spec != nullptr && spec->position ? *spec->position : zone_of(seat, seats, map.teams()).area.centre;
}

/// Where the regiments that can meet the goal begin.
std::vector<Point> starts_for(const Map& map, std::size_t seats, const Goal& goal) {
    if (goal.kind == GoalKind::reach && goal.regiment)
        return {start_of(map, seats, goal.regiment->seat, map.find_regiment(*goal.regiment))};
    std::vector<Point> starts;
    for (const Seat seat : map.teams().members_of(goal.seat)) {
        if (seat.index >= map.armies.size() || map.armies[seat.index].regiments.empty()) {
            starts.push_back(start_of(map, seats, seat, nullptr));
            continue;
        }
        for (const RegimentSpec& spec : map.armies[seat.index].regiments) {
            if (!spec.is_lost()) starts.push_back(start_of(map, seats, seat, &spec));
        }
    }
    return starts;
}

/// The goal's own place, or else where its regiment or its army begins.
Point place_of_goal(const Map& map, std::size_t seats, const Goal& goal) {
    if (goal.has_place() || goal.seat.index >= seats) return goal.place.centre;
    if (goal.regiment) return start_of(map, seats, goal.regiment->seat, map.find_regiment(*goal.regiment));
    return start_of(map, seats, goal.seat, nullptr);
}

/// Empty if nothing rules the goal out.
std::string obstacle_to_goal(const Map& map, const Battlefield& field, std::size_t seats, const Goal& goal) {
    if (goal.seat.index >= seats) return "the match has no such seat";
    if (goal.duration > map.time_limit) return fmt::format("the time limit is {:g} s", map.time_limit.amount());
    const RegimentSpec* regiment = goal.regiment ? map.find_regiment(*goal.regiment) : nullptr;
    if (regiment != nullptr && goal.kind != GoalKind::protect && regiment->arrives_at >= map.time_limit)
        return "that regiment arrives after the time limit";
    if (!goal.has_place() && goal.kind != GoalKind::destroy) return {};

    const Circle place{place_of_goal(map, seats, goal), goal.has_place() ? goal.place.radius : reach_of_a_target};
    const auto leads_there = [&](Point start) { return can_reach_place(field, start, place); };
    return std::ranges::any_of(starts_for(map, seats, goal), leads_there) ? "" : "water or rocks bar every way there";
}

}  // namespace

bool can_reach_place(const Battlefield& field, Point from, const Circle& place) {
    constexpr int rings = 4;
    constexpr int spots = 16;
    for (int ring = 0; ring <= rings; ++ring) {
        const Length radius = place.radius * ring / rings * 95_percent;
        for (int spot = 0; spot < (ring == 0 ? 1 : spots); ++spot) {
            const Point point = place.centre + direction_of(Angle{} + spot * (65536 / spots)) * radius;
            if (inside(point, marching_limit) && !field.is_impassable(point) && field.may_reach(from, point))
                return true;
        }
    }
    return false;
}

void lint_goals(const Map& map, const Battlefield& field, std::size_t seats, std::vector<MapWarning>& warnings) {
    for (const Goal& goal : map.goals) {
        const std::string obstacle = obstacle_to_goal(map, field, seats, goal);
        if (obstacle.empty()) continue;
        warnings.push_back({fmt::format("{}'s goal to {} cannot be reached: {}.", capitalised(goal.seat.colour()),
                                        goal_text(goal), obstacle),
                            place_of_goal(map, seats, goal)});
    }
    for (Seat seat; seat.index < std::min(map.armies.size(), seats); ++seat.index) {
        for (RegimentId id{seat, 0}; const RegimentSpec& spec : map.armies[seat.index].regiments) {
            ++id.number;
            if (spec.arrives_at >= map.time_limit)
                warnings.push_back({id.text() + " arrives after the time limit.", start_of(map, seats, seat, &spec)});
        }
    }
}

}  // namespace sandtable::content
