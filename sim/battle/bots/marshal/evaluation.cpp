#include "sim/battle/bots/marshal/evaluation.hpp"

#include <algorithm>
#include <array>

#include "sim/battle/bots/tactician/world_model.hpp"

namespace sandtable::battle::marshal {
namespace {

// The parts of a fresh regiment's worth, from a regression of bots' final margins on earlier positions. A regiment
// strikes at full strength until it breaks, so morale counts most.
constexpr Ratio worth_of_morale = 64_percent;
constexpr Ratio worth_of_a_rally = 25_percent;
constexpr Ratio worth_of_health = 11_percent;
/// Archers and casters decide less of a battle than their points say.
constexpr Ratio worth_of_a_shooter = 85_percent;
/// With less room than this behind it, a runaway may leave the field before it rallies.
constexpr Length room_to_rally = 45_m;
/// A regiment that a goal names counts this many times.
constexpr int goal_regiment_weight = 4;
constexpr int worth_of_a_win = 400;
constexpr int worth_of_a_goal = 600;

/// In thousandths of an army point.
int worth_of(const Battle& battle, const Regiment& regiment) {
    if (regiment.condition == FightingStatus::gone || battle.army_of(regiment).broken) return 0;
    Ratio worth =
        worth_of_morale * share(regiment.morale, regiment.type->morale) + worth_of_health * regiment.health_left();
    if (!regiment.has_rallied) {
        const Length room = tactics::room_to_flee(battle.army_of(regiment).zone, regiment.position());
        const Length needed = regiment.fleeing() ? room_to_rally / 2 : room_to_rally;
        worth += worth_of_a_rally * share(std::clamp(room, 0_m, needed), needed);
    }
    if (regiment.type->bows || !regiment.type->spells.empty()) worth = worth * worth_of_a_shooter;
    const bool is_named =
        std::ranges::any_of(battle.goals, [&](const Goal& goal) { return goal.regiment == regiment.id; });
    return worth.count * regiment.type->points * (is_named ? goal_regiment_weight : 1);
}

/// How much of the way to a place, or of the time in it, the goal's team has behind it.
Ratio progress_with(const Battle& battle, const GoalStatus& goal) {
    if (!goal.has_place() || goal.state == GoalState::failed) return {};
    Length nearest = field_half_size * 2;
    for (const Regiment& regiment : battle.active()) {
        if (regiment.steady() && regiment.team.has(goal.seat) && goal.regiment.value_or(regiment.id) == regiment.id)
            nearest =
                std::min(nearest, std::max(distance(regiment.position(), goal.place.centre) - goal.place.radius, 0_m));
    }
    const Ratio of_the_way = 100_percent - share(nearest, field_half_size * 2);
    if (goal.kind == GoalKind::reach) return of_the_way;
    return of_the_way / 4 + share(goal.held_for, std::max(goal.duration.value_or(0_s), 1_s));
}

}  // namespace

int evaluate(const Battle& battle, Seat seat) {
    const SeatSet team = battle.teams.team_of(seat);
    const auto rivals = static_cast<int>(battle.teams.count(battle.armies.size())) - 1;
    std::int64_t lead = 0;
    for (const Regiment& regiment : battle.regiments) {
        const int worth = worth_of(battle, regiment);
        lead += team.has(regiment.id.seat) ? worth : -worth / std::max(rivals, 1);
    }
    for (const GoalStatus& goal : battle.goals)
        lead += std::int64_t{progress_with(battle, goal).count} *
                (team.has(goal.seat) ? worth_of_a_goal : -worth_of_a_goal);
    int points = static_cast<int>(lead / Thousandths::per_whole);
    if (battle.outcome && !battle.outcome->winners.empty()) {
        const int stake =
            worth_of_a_win + (battle.outcome->ending == EndReason::goal_reached ? worth_of_a_goal * 2 : 0);
        points += team.has(battle.outcome->winners.front()) ? stake : -stake;
    }
    return points;
}

}  // namespace sandtable::battle::marshal
