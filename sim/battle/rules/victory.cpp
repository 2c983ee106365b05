#include "sim/battle/rules/victory.hpp"

#include <algorithm>

#include "sim/battle/rules/combat/damage.hpp"
#include "sim/battle/rules/event_reporting.hpp"
#include "sim/battle/rules/goals.hpp"

namespace sandtable::battle {
namespace {

std::vector<Seat> strongest(const Battle& battle) {
    std::array<Ratio, max_seats> strength{};
    for (const Regiment& regiment : battle.regiments) {
        if (!regiment.on_field()) continue;
        strength[battle.teams.first_of(regiment.id.seat).index] += strength_of(
            *regiment.type, regiment.health_left(), regiment.fleeing() ? Activity::fleeing : Activity::idle);
    }
    const auto* const most = std::ranges::max_element(strength);
    if (std::ranges::count(strength, *most) > 1) return {};
    return battle.teams.members_of({static_cast<std::size_t>(most - strength.begin())});
}

bool is_standing(const Battle& battle, const Army& army) {
    const auto first = battle.regiments.begin() + static_cast<std::ptrdiff_t>(army.first);
    return !army.broken && std::any_of(first, first + army.regiments, [](const Regiment& regiment) {
        return regiment.steady() || regiment.condition == FightingStatus::not_arrived;
    });
}

/// Breaks the armies that no longer stand, and all of `losers`. Adds them to `broken`.
void break_armies(Battle& battle, SeatSet losers, SeatSet& broken) {
    for (Seat seat; seat.index < battle.armies.size(); ++seat.index) {
        Army& army = battle.armies[seat.index];
        if (army.broken || (is_standing(battle, army) && !losers.has(seat))) continue;
        army.broken = true;
        broken.add(seat);
        emit_event(battle, SeatSet::everyone(), {.kind = EventKind::army_broken, .actor = {seat, 0}});
    }
}

void remove_armies(Battle& battle, SeatSet armies) {
    for (Regiment& regiment : battle.regiments) {
        if (armies.has(regiment.id.seat)) remove_from_field(regiment, SeatSet::everyone());
    }
}

void finish(Battle& battle, BattleResult outcome) {
    battle.stage = BattleStage::finished;
    battle.outcome = std::move(outcome);
}

}  // namespace

void check_victory(Battle& battle) {
    SeatSet has_just_broken;
    break_armies(battle, {}, has_just_broken);
    const SeatSet failed = fail_lost_goals(battle);
    if (failed != SeatSet()) break_armies(battle, failed, has_just_broken);

    SeatSet standing;
    Seat last;
    for (Seat seat; seat.index < battle.armies.size(); ++seat.index) {
        if (battle.armies[seat.index].broken) continue;
        standing = standing | battle.teams.team_of(seat);
        last = seat;
    }
    if (const std::vector<Seat> winners = settle_goals(battle, standing); !winners.empty()) {
        // Two teams that meet a goal in the same tick draw.
        return finish(battle, {winners.size() == 1 ? battle.teams.members_of(winners.front()) : std::vector<Seat>(),
                               EndReason::goal_reached});
    }
    // The last army to break stays on the field, so that the final frame shows it fleeing.
    if (standing == SeatSet()) return finish(battle, {{}, EndReason::all_armies_broken});
    if (standing == battle.teams.team_of(last)) {
        return finish(battle, {battle.teams.members_of(last),
                               failed == SeatSet() ? EndReason::last_army_standing : EndReason::goal_reached});
    }
    if (has_just_broken != SeatSet()) remove_armies(battle, has_just_broken);
    if (battle.time >= battle.time_limit) finish(battle, {strongest(battle), EndReason::time_limit});
}

}  // namespace sandtable::battle
