#include "sim/battle/game/final_scores.hpp"

#include <algorithm>
#include <cmath>

#include "sim/battle/model/frame.hpp"

namespace sandtable::battle {

std::optional<match::FinalScores> final_scores(const Battle& battle) {
    if (!battle.outcome) return std::nullopt;
    std::array<Ratio, max_seats> full_by_team{};
    std::array<Ratio, max_seats> left{};
    for (const Regiment& regiment : battle.regiments) {
        const Seat seat = regiment.id.seat;
        full_by_team[battle.teams.first_of(seat).index] += strength_of(*regiment.type, 100_percent, Activity::idle);
        if (!regiment.on_field()) continue;
        left[seat.index] += strength_of(*regiment.type, regiment.health_left(),
                                        regiment.fleeing() ? Activity::fleeing : Activity::idle);
    }
    // One scale for all keeps the order in which the rules rank unequal armies at the time limit.
    const double full = std::ranges::max(full_by_team).amount();
    match::FinalScores scores{"% strength", {}};
    for (Seat seat; seat.index < battle.armies.size(); ++seat.index) {
        const bool counts =
            battle.outcome->ending == EndReason::time_limit || std::ranges::count(battle.outcome->winners, seat) > 0;
        scores.by_seat.push_back(counts && full > 0 ? std::round(left[seat.index].amount() / full * 1000) / 10 : 0);
    }
    return scores;
}

}  // namespace sandtable::battle
