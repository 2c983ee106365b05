#include "app/games/battle/editor/goal_choices.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/games/battle/editor/map_objects.hpp"
#include "app/input/key_names.hpp"

namespace sandtable::app {
namespace {

constexpr Ticks new_survive_time = 300_s;
constexpr Ticks new_hold_time = 60_s;

bool needs_regiment(battle::GoalKind kind) {
    return kind == battle::GoalKind::destroy || kind == battle::GoalKind::protect;
}

}  // namespace

std::vector<battle::RegimentId> regiments_for_goal(const battle::Map& map, const battle::Goal& goal) {
    std::vector<battle::RegimentId> regiments;
    if (!needs_regiment(goal.kind) && goal.kind != battle::GoalKind::reach) return regiments;
    for (const MapObject object : objects_of(map)) {
        if (object.kind != MapObject::Kind::regiment) continue;
        const bool is_friend = map.teams().same_team(object.regiment().seat, goal.seat);
        if (is_friend != (goal.kind == battle::GoalKind::destroy)) regiments.push_back(object.regiment());
    }
    return regiments;
}

Result<battle::Goal> goal_for_click(const battle::Map& map, battle::GoalKind kind, Seat seat, Point place,
                                    std::optional<battle::RegimentId> clicked) {
    battle::Goal goal{kind, seat};
    if (goal.has_place()) goal.place.centre = place;
    if (kind == battle::GoalKind::survive) goal.duration = std::min(new_survive_time, map.time_limit);
    if (kind == battle::GoalKind::hold) goal.duration = std::min(new_hold_time, map.time_limit);
    if (!needs_regiment(kind)) return goal;
    if (!clicked) {
        return refuse(error::bad_argument,
                      fmt::format("A goal to {} needs a regiment. {}", name_of(kind),
                                  map.has_regiments() ? "Click on one." : name_keys("Place one first (<U>).")));
    }
    goal.regiment = clicked;
    if (kind == battle::GoalKind::protect && !map.teams().same_team(seat, clicked->seat)) goal.seat = clicked->seat;
    // A map always has a second team, so this ends.
    while (kind == battle::GoalKind::destroy && map.teams().same_team(goal.seat, clicked->seat))
        goal.seat.index = next_in_ring(goal.seat.index, 1, map.armies.size());
    return goal;
}

battle::Goal goal_for_next_seat(const battle::Map& map, const battle::Goal& goal, std::size_t seats, int step) {
    battle::Goal next = goal;
    for (std::size_t tried = 1; tried < seats; ++tried) {
        next.seat.index = next_in_ring(next.seat.index, step, seats);
        const std::vector<battle::RegimentId> regiments = regiments_for_goal(map, next);
        if (!goal.regiment || std::ranges::count(regiments, *goal.regiment) > 0) return next;
        if (needs_regiment(goal.kind) && regiments.empty()) continue;
        next.regiment = needs_regiment(goal.kind) ? std::optional(regiments.front()) : std::nullopt;
        return next;
    }
    return goal;
}

battle::Goal goal_for_next_regiment(const battle::Map& map, battle::Goal goal, int step) {
    const std::vector<battle::RegimentId> regiments = regiments_for_goal(map, goal);
    std::vector<std::optional<battle::RegimentId>> choices(regiments.begin(), regiments.end());
    if (!needs_regiment(goal.kind)) choices.emplace_back();
    const auto current = static_cast<std::size_t>(std::ranges::find(choices, goal.regiment) - choices.begin());
    goal.regiment = choices[next_in_ring(current, step, choices.size())];
    return goal;
}

}  // namespace sandtable::app
