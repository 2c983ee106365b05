#include "sim/battle/rules/movement/traffic.hpp"

#include <algorithm>

namespace sandtable::battle {
namespace {

constexpr Length queueing_gap = 60_cm;
constexpr Length side_by_side_overlap = 30_cm;
/// After this long without progress a regiment stops queueing, so that a ring of waiting friends cannot deadlock.
constexpr Ticks max_queueing_time = 10_s;

bool is_behind(const Regiment& regiment, Direction heading, const Regiment& other, const Separation& between) {
    const Direction theirs = march_direction(other);
    const Point offset = other.position() - regiment.position();
    const bool same_way = cos_between(heading, theirs) > 0;
    // Two regiments that head for one corner converge side by side, and then too one of them must drop back.
    const bool closing =
        cos_between(heading, between.normal) > Direction::one / 4 || between.gap < -side_by_side_overlap;
    // Measured along both marching directions, so that only one of the two regiments can be behind.
    return same_way && closing && along(offset, march_direction(regiment)) + along(offset, theirs) > 0_m;
}

}  // namespace

Length pace_in_queue(const Battle& battle, const Regiment& regiment, Direction heading, Length pace) {
    if (!regiment.steady() || battle.stalled_for(regiment) >= max_queueing_time) return pace;
    for (const auto& [index, between] : regiment.neighbours) {
        const Regiment& other = battle.regiments[index];
        if (between.gap > queueing_gap || regiment.is_enemy_of(other) || !is_marching(other)) continue;
        if (!is_behind(regiment, heading, other, between)) continue;
        // Match the leader's pace at half of `queueing_gap`, and drop back when nearer than that.
        pace = std::clamp(along(other.velocity, heading) + (between.gap - queueing_gap / 2) / 8, 0_m, pace);
    }
    return pace;
}

Point separation_push(const Battle& battle, const Regiment& regiment) {
    const auto is_holding = [](const Regiment& which) { return which.has_order(OrderKind::hold); };
    Point push;
    for (const auto& [index, between] : regiment.neighbours) {
        const Regiment& other = battle.regiments[index];
        if (between.gap >= 0_m || regiment.is_enemy_of(other) || is_marching(regiment) != is_marching(other)) continue;
        if (is_holding(regiment) && !is_holding(other)) continue;
        push += -between.normal * std::min(-between.gap / 2 + 1_cm, max_separation_push);
    }
    if (push == Point{}) return push;
    if (!is_marching(regiment)) return direction_to({}, push) * std::min(distance({}, push), max_separation_push);
    // A marching regiment is pushed only sideways, so that the push never slows it down.
    const Direction aside = march_direction(regiment).left();
    return aside * std::clamp(along(push, aside), -max_separation_push / 2, max_separation_push / 2);
}

}  // namespace sandtable::battle
