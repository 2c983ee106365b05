#include "sim/battle/rules/movement/traffic.hpp"

#include <algorithm>

namespace sandtable::battle {
namespace {

constexpr Length queueing_gap = 60_cm;
constexpr Length shouldering = 30_cm;
/// After this long with no headway a regiment stops being polite, so that no ring of waiting friends can last.
constexpr Ticks patience = 10_s;

bool is_behind(const Regiment& regiment, Direction heading, const Regiment& other, const Separation& between) {
    const Direction theirs = line_of_march(other);
    const Point offset = other.position() - regiment.position();
    const bool same_way = cos_between(heading, theirs) > 0;
    // Two that make for one corner come together side by side, and then too one must drop back.
    const bool closing = cos_between(heading, between.normal) > Direction::one / 4 || between.gap < -shouldering;
    // Measured along both lines of march, so that of two regiments only one can be behind.
    return same_way && closing && along(offset, line_of_march(regiment)) + along(offset, theirs) > 0_m;
}

}  // namespace

Length pace_in_queue(const Battle& battle, const Regiment& regiment, Direction heading, Length pace) {
    if (!regiment.steady() || battle.stalled_for(regiment) >= patience) return pace;
    for (const auto& [index, between] : regiment.neighbours) {
        const Regiment& other = battle.regiments[index];
        if (between.gap > queueing_gap || regiment.is_enemy_of(other) || !is_marching(other)) continue;
        if (!is_behind(regiment, heading, other, between)) continue;
        // It keeps the leader's pace at half the gap, and drops back when nearer than that.
        pace = std::clamp(along(other.velocity, heading) + (between.gap - queueing_gap / 2) / 8, 0_m, pace);
    }
    return pace;
}

Point jostle(const Battle& battle, const Regiment& regiment) {
    const auto is_rooted = [](const Regiment& which) { return which.has_order(OrderKind::hold); };
    Point nudge;
    for (const auto& [index, between] : regiment.neighbours) {
        const Regiment& other = battle.regiments[index];
        if (between.gap >= 0_m || regiment.is_enemy_of(other) || is_marching(regiment) != is_marching(other)) continue;
        if (is_rooted(regiment) && !is_rooted(other)) continue;
        nudge += -between.normal * std::min(-between.gap / 2 + 1_cm, strongest_nudge);
    }
    if (nudge == Point{}) return nudge;
    if (!is_marching(regiment)) return direction_to({}, nudge) * std::min(distance({}, nudge), strongest_nudge);
    // A marcher gives way only sideways, so that jostling never holds it back.
    const Direction aside = line_of_march(regiment).left();
    return aside * std::clamp(along(nudge, aside), -strongest_nudge / 2, strongest_nudge / 2);
}

}  // namespace sandtable::battle
