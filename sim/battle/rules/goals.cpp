#include "sim/battle/rules/goals.hpp"

#include <algorithm>

#include "sim/battle/rules/event_reporting.hpp"

namespace sandtable::battle {
namespace {

/// A count is announced once it has run this long, so that a regiment on the line causes no flood of events.
constexpr Ticks announced_hold = 1_s;

bool stands_in(const Regiment& regiment, const Circle& place) {
    return regiment.steady() && within(regiment.position(), place.centre, place.radius);
}

bool is_lost(const Battle& battle, std::optional<RegimentId> id) {
    return id && (battle[*id].condition == FightingStatus::gone || battle.armies[id->seat.index].broken);
}

bool has_reached(const Battle& battle, const Goal& goal) {
    if (goal.regiment) return stands_in(battle[*goal.regiment], goal.place);
    return std::ranges::any_of(battle.active(), [&](const Regiment& regiment) {
        return regiment.team.has(goal.seat) && stands_in(regiment, goal.place);
    });
}

bool is_met(const Battle& battle, const GoalStatus& goal) {
    if (goal.kind == GoalKind::reach) return has_reached(battle, goal);
    if (goal.kind == GoalKind::destroy) return is_lost(battle, goal.regiment);
    return time_to_go(goal, battle.time, battle.time_limit) == 0_s;
}

void announce_goal(Battle& battle, EventKind kind, const Goal& goal) {
    emit_event(battle, SeatSet::everyone(),
               {.kind = kind,
                .actor = {goal.seat, 0},
                .place = goal.has_place() ? std::optional(goal.place.centre) : std::nullopt,
                .team_goal = goal,
                .team = battle.teams.name_of(goal.seat)});
}

GoalState hold_state(const Battle& battle, const Goal& goal) {
    if (!has_reached(battle, goal)) return GoalState::open;
    const auto contests = [&](const Regiment& regiment) {
        return !regiment.team.has(goal.seat) && stands_in(regiment, goal.place);
    };
    return std::ranges::any_of(battle.active(), contests) ? GoalState::contested : GoalState::holding;
}

}  // namespace

void count_held_places(Battle& battle) {
    for (GoalStatus& goal : battle.goals) {
        if (goal.kind != GoalKind::hold || goal.state == GoalState::failed) continue;
        goal.state = hold_state(battle, goal);
        if (goal.state == GoalState::holding) {
            goal.held_for += 1_ticks;
            if (goal.held_for == announced_hold) announce_goal(battle, EventKind::place_taken, goal);
        } else if (goal.state == GoalState::open && std::exchange(goal.held_for, 0_s) >= announced_hold) {
            announce_goal(battle, EventKind::place_lost, goal);
        }
    }
}

SeatSet fail_lost_goals(Battle& battle) {
    SeatSet losers;
    for (GoalStatus& goal : battle.goals) {
        if (goal.kind != GoalKind::protect || goal.state == GoalState::failed || !is_lost(battle, goal.regiment))
            continue;
        goal.state = GoalState::failed;
        announce_goal(battle, EventKind::goal_failed, goal);
        losers = losers | battle.teams.team_of(goal.seat);
    }
    return losers;
}

std::vector<Seat> settle_goals(Battle& battle, SeatSet standing) {
    std::vector<Seat> winners;
    for (GoalStatus& goal : battle.goals) {
        if (!standing.has(goal.seat)) goal.state = GoalState::failed;
        if (goal.state == GoalState::failed || !is_met(battle, goal)) continue;
        goal.state = GoalState::met;
        announce_goal(battle, EventKind::goal_met, goal);
        const auto is_ally = [&](Seat winner) { return battle.teams.same_team(winner, goal.seat); };
        if (std::ranges::none_of(winners, is_ally)) winners.push_back(goal.seat);
    }
    return winners;
}

}  // namespace sandtable::battle
