#include "sim/battle/rules/movement/traffic.hpp"

#include <algorithm>

namespace sandtable::battle {
namespace {

constexpr Length queueing_gap = 60_cm;
constexpr Length side_by_side_overlap = 30_cm;
/// After this long without progress a regiment stops queueing, so that a ring of waiting friends cannot deadlock.
constexpr Ticks max_queueing_time = 10_s;

bool is_behind(const Regiment& regiment, Direction heading, const Regiment& other, const Separation& between) {
    // Two regiments that head for one corner converge side by side, and then too one of them must drop back.
    const bool closing =
        cos_between(heading, between.normal) > Direction::one / 4 || between.gap < -side_by_side_overlap;
    if (!closing) return false;
    const Direction theirs = march_direction(other);
    const Point offset = other.position() - regiment.position();
    const bool same_way = cos_between(heading, theirs) > 0;
    // Measured along both marching directions, so that only one of the two regiments can be behind.
    return same_way && along(offset, march_direction(regiment)) + along(offset, theirs) > 0_m;
}

}  // namespace

bool is_pinned(const Battle& battle, const Regiment& regiment) {
    if (!regiment.opponent) return false;
    const auto* move = order_as<MoveOrder>(regiment.order);
    const bool only_marching = move != nullptr && !move->engage;
    return std::ranges::any_of(regiment.contacts, [&](const Contact& contact) {
        const Regiment& enemy = battle.regiments[contact.enemy];
        if (contact.enemy == regiment.intent.melee_target) return true;
        if (!enemy.steady()) return false;
        if (regiment.route.waypoints.empty()) return !only_marching;
        const Pose on_the_way{regiment.position(), bearing(regiment.position(), regiment.route.waypoints.front())};
        return arc_struck(on_the_way, enemy.position()) == Arc::front ||
               (!only_marching && contact.since > regiment.ordered_at);
    });
}

Length pace_in_queue(const Battle& battle, const Regiment& regiment, Direction heading, Length pace) {
    if (!regiment.steady() || battle.stalled_for(regiment) >= max_queueing_time) return pace;
    for (const auto& [index, between] : regiment.neighbours) {
        const Regiment& other = battle.regiments[index];
        if (between.gap > queueing_gap || regiment.is_enemy_of(other) || !is_marching(other)) continue;
        if (overtakes(regiment, other) || !is_behind(regiment, heading, other, between)) continue;
        // Match the leader's pace at half of `queueing_gap`, and drop back when nearer than that.
        pace = std::clamp(along(other.velocity, heading) + (between.gap - queueing_gap / 2) / 8, 0_m, pace);
    }
    return pace;
}

}  // namespace sandtable::battle
