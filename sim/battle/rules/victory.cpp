#include "sim/battle/rules/victory.hpp"

#include <algorithm>

#include "sim/battle/rules/combat/damage.hpp"
#include "sim/battle/rules/event_reporting.hpp"

namespace sandtable::battle {
namespace {

std::vector<Seat> strongest(const Battle& battle) {
    std::array<Ratio, max_seats> strength{};
    for (const Regiment& regiment : battle.regiments) {
        if (!regiment.on_field()) continue;
        strength[regiment.id.seat.index] += strength_of(*regiment.type, regiment.health_left(),
                                                        regiment.fleeing() ? Activity::fleeing : Activity::idle);
    }
    const auto* const most = std::ranges::max_element(strength);
    if (std::ranges::count(strength, *most) > 1) return {};
    return {Seat{static_cast<std::size_t>(most - strength.begin())}};
}

bool is_standing(const Battle& battle, const Army& army) {
    const auto first = battle.regiments.begin() + static_cast<std::ptrdiff_t>(army.first);
    return !army.broken &&
           std::any_of(first, first + army.regiments, [](const Regiment& regiment) { return regiment.steady(); });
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
    int unbroken = 0;
    SeatSet has_just_broken;
    Seat last;
    for (Seat seat; seat.index < battle.armies.size(); ++seat.index) {
        if (is_standing(battle, battle.armies[seat.index])) {
            ++unbroken;
            last = seat;
        } else if (!std::exchange(battle.armies[seat.index].broken, true)) {
            has_just_broken.add(seat);
            emit_event(battle, SeatSet::everyone(), {.kind = EventKind::army_broken, .actor = {seat, 0}});
        }
    }
    // The last army to break stays on the field, so that the final frame shows it fleeing.
    if (unbroken == 0) return finish(battle, {{}, EndReason::all_armies_broken});
    if (unbroken == 1) return finish(battle, {{last}, EndReason::last_army_standing});

    if (has_just_broken != SeatSet()) remove_armies(battle, has_just_broken);
    if (battle.time >= longest_battle) finish(battle, {strongest(battle), EndReason::time_limit});
}

}  // namespace sandtable::battle
