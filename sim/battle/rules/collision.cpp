#include "sim/battle/rules/collision.hpp"

#include <algorithm>

#include "sim/battle/rules/phases.hpp"
#include "sim/battle/rules/report.hpp"
#include "sim/battle/rules/traffic.hpp"

namespace sandtable::battle {
namespace {

/// The gap that enemies keep between them, wide enough to swallow rounding.
constexpr Length skin = 15_cm;
constexpr Length rounding = {5};
constexpr Length strongest_nudge = 6_cm;

/// How far `formation` oversteps its half of the gap to a neighbour. As each keeps to its own half, both can move at
/// once, in either order, and never overlap.
Length overstep(const Regiment& regiment, const Box& formation, const Separation& to_neighbour) {
    const Direction normal = to_neighbour.normal;
    const Length advance = along(formation.centre - regiment.position(), normal) + formation.reach(normal) -
                           regiment.formation.reach(normal);
    return advance - std::max((to_neighbour.gap - skin) / 2, -2_cm);
}

Point kept_on_field(const Regiment& regiment, Point point) {
    if (regiment.fleeing()) return point;
    // One that rallied or started nearer the edge may stay there.
    const Length x_limit = std::max(marching_limit, abs(regiment.position().x));
    const Length y_limit = std::max(marching_limit, abs(regiment.position().y));
    return {std::clamp(point.x, -x_limit, x_limit), std::clamp(point.y, -y_limit, y_limit)};
}

/// Slides the pose along whatever it runs into. Empty if it is wedged.
std::optional<Pose> slide(const Battle& battle, const Regiment& regiment, Pose pose) {
    Box formation = regiment.formation;
    formation.centre = pose.position;
    if (pose.facing != regiment.pose.facing) formation.forward = direction_of(pose.facing);

    for (int attempt = 0; attempt < 4; ++attempt) {
        const Point before = formation.centre;
        for (const Neighbour& neighbour : regiment.neighbours) {
            if (!is_solid_to(regiment, battle.regiments[neighbour.index])) continue;
            const Length excess = overstep(regiment, formation, neighbour.separation);
            if (excess > rounding) formation.centre += -neighbour.separation.normal * excess;
        }
        const auto ashore = battle.field->waters().pushed_ashore(formation.centre);
        if (!ashore) return std::nullopt;
        formation.centre = kept_on_field(regiment, *ashore);
        if (formation.centre == before && *ashore == before) {
            if (!within(before, regiment.position(), longest_stride + strongest_nudge)) return std::nullopt;
            return Pose{before, pose.facing};
        }
    }
    return std::nullopt;
}

void find_neighbours(Battle& battle) {
    std::vector<Regiment>& regiments = battle.regiments;
    const auto span = [](const Regiment& regiment) {
        return regiment.formation.half_width + regiment.formation.half_depth;
    };
    for (RegimentIndex a = 0; a < regiments.size(); ++a) {
        if (!regiments[a].on_field()) continue;
        for (RegimentIndex b = 0; b < a; ++b) {
            const Length reach = span(regiments[a]) + span(regiments[b]) + neighbour_gap;
            if (!within(regiments[a].position(), regiments[b].position(), reach) || !regiments[b].on_field()) continue;
            // Measured once for the pair, so that both agree on the line between them.
            const Separation between = separation(regiments[a].formation, regiments[b].formation);
            if (between.gap > neighbour_gap) continue;
            regiments[a].neighbours.push_back({b, between});
            regiments[b].neighbours.push_back({a, {between.gap, -between.normal}});
        }
    }
}

}  // namespace

Point jostle(const Battle& battle, const Regiment& regiment) {
    const auto is_marching = [](const Regiment& which) { return !which.course.waypoints.empty() && !which.opponent; };
    const auto is_rooted = [](const Regiment& which) { return which.has_order(OrderKind::hold); };
    Point nudge;
    for (const auto& [index, between] : regiment.neighbours) {
        const Regiment& other = battle.regiments[index];
        if (between.gap >= 0_m || regiment.is_enemy_of(other) || is_marching(regiment) != is_marching(other)) continue;
        if (is_rooted(regiment) && !is_rooted(other)) continue;
        nudge += -between.normal * std::min(-between.gap / 2 + 1_cm, strongest_nudge);
    }
    if (!is_marching(regiment) || nudge == Point{}) return nudge;
    // A marcher gives way only sideways, so that jostling never holds it back.
    const Direction aside = direction_to(regiment.position(), regiment.course.waypoints.front()).left();
    return aside * std::clamp(along(nudge, aside), -strongest_nudge / 2, strongest_nudge / 2);
}

Pose lawful_pose(const Battle& battle, const Regiment& regiment, Pose wanted) {
    if (const auto pose = slide(battle, regiment, wanted)) return *pose;
    return slide(battle, regiment, {wanted.position, regiment.pose.facing}).value_or(regiment.pose);
}

void take_up_ground(Battle& battle) {
    for (Regiment& regiment : battle.regiments) {
        regiment.neighbours.clear();
        if (!regiment.on_field()) continue;
        const bool was_wading = regiment.footing.ford.has_value();
        regiment.formation = regiment.type->formation(regiment.pose, regiment.models());
        regiment.footing = battle.field->footing_at(regiment.position());
        if (regiment.footing.ford && !was_wading) {
            Event event = deed(EventKind::ford, regiment);
            event.ford = *regiment.footing.ford;
            tell_own_army(battle, std::move(event));
        }
    }
    find_neighbours(battle);
}

}  // namespace sandtable::battle
