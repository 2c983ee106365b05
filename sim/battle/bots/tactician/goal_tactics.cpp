#include "sim/battle/bots/tactician/goal_tactics.hpp"

#include <algorithm>

#include "sim/battle/bots/tactician/tasks.hpp"

namespace sandtable::battle::tactics {
namespace {

constexpr Length ward_behind_the_line = 25_m;

bool is_ours(const WorldModel& world, const Goal& goal) {
    return world.view().teams.same_team(goal.seat, world.seat());
}

/// Lower is more urgent. Empty for a goal that does not decide where the army goes.
std::optional<int> rank_of_goal(const WorldModel& world, const GoalStatus& goal) {
    if (goal.state == GoalState::failed) return std::nullopt;
    if (!goal.has_place())
        return is_ours(world, goal) && goal.kind == GoalKind::survive ? std::optional(3) : std::nullopt;
    if (is_ours(world, goal)) return 1;
    return goal.state == GoalState::holding ? 0 : 2;
}

/// The regiment that a `reach` names, or else the free one that would get to the place first.
RegimentInfo* runner_for(WorldModel& world, const Goal& goal) {
    if (goal.regiment && is_ours(world, goal)) return find_regiment(world.friends, *goal.regiment);
    RegimentInfo* first = nullptr;
    const auto time_for = [&](const RegimentInfo& unit) {
        return time_over(distance(unit.place, goal.place.centre), *unit.type);
    };
    for (RegimentInfo& unit : world.friends) {
        if (!unit.has_task && unit.is_free() && (first == nullptr || time_for(unit) < time_for(*first))) first = &unit;
    }
    return first;
}

/// Keeps one regiment in the place of a `hold` while the others fight, and sends one to the place of its own `reach`.
void send_to_the_place(const BotContext& context, const GoalStatus& goal) {
    WorldModel& world = context.world;
    if (goal.kind == GoalKind::reach && !is_ours(world, goal)) return;
    if (goal.kind == GoalKind::hold) {
        const auto is_there = [&](const RegimentInfo& unit) {
            return within(unit.place, goal.place.centre, goal.place.radius * 80_percent);
        };
        // Until the army fights, its whole line is on the way there.
        if (context.plan.stance != Stance::fight || std::ranges::any_of(world.friends, is_there) ||
            std::ranges::any_of(world.allies, is_there) || std::ranges::any_of(world.foes, is_there))
            return;
    }
    if (RegimentInfo* runner = runner_for(world, goal); runner != nullptr && runner->opponent == nullptr)
        context.orders.move_urgently(*runner, goal.place.centre, goal.place.radius, "For the goal");
}

void shelter_ward(const BotContext& context, RegimentId id) {
    RegimentInfo* ward = find_regiment(context.world.friends, id);
    if (ward == nullptr || ward->has_task || context.world.friends.size() + context.world.allies.size() == 1) return;
    const Pose front = context.plan.front;
    context.orders.move_to_slot(*ward,
                                {front.position - direction_of(front.facing) * ward_behind_the_line, front.facing},
                                "Keep out of harm", std::nullopt);
}

}  // namespace

const GoalStatus* leading_goal(const WorldModel& world) {
    const GoalStatus* leading = nullptr;
    int least = 0;
    for (const GoalStatus& goal : world.view().goals) {
        const auto rank = rank_of_goal(world, goal);
        if (!rank || (leading != nullptr && *rank >= least)) continue;
        leading = &goal;
        least = *rank;
    }
    return leading;
}

bool is_goal_target(const WorldModel& world, RegimentId enemy) {
    return std::ranges::any_of(world.view().goals, [&](const Goal& goal) {
        return goal.regiment == enemy && (goal.kind != GoalKind::destroy || is_ours(world, goal));
    });
}

void pursue_goals(const BotContext& context) {
    if (const GoalStatus* goal = leading_goal(context.world); goal != nullptr && goal->has_place())
        send_to_the_place(context, *goal);
    for (const Goal& goal : context.world.view().goals) {
        if (goal.kind == GoalKind::protect && goal.regiment) shelter_ward(context, *goal.regiment);
    }
}

}  // namespace sandtable::battle::tactics
