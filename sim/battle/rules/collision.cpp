#include "sim/battle/rules/collision.hpp"

#include <algorithm>
#include <tuple>

#include "sim/battle/rules/phases.hpp"
#include "sim/battle/rules/report.hpp"
#include "sim/battle/rules/traffic.hpp"

namespace sandtable::battle {
namespace {

/// The gap that enemies keep between them, wide enough to swallow rounding.
constexpr Length skin = 15_cm;
constexpr Length rounding_slack = {5};
constexpr Length closing_ranks = 5_cm;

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
        // Not told by the position: between two enemies, the pushes can cancel out and leave it inside one.
        bool pushed = false;
        for (const Neighbour& neighbour : regiment.neighbours) {
            if (!is_solid_to(regiment, battle.regiments[neighbour.index])) continue;
            const Length excess = overstep(regiment, formation, neighbour.separation);
            if (excess <= rounding_slack) continue;
            formation.centre += -neighbour.separation.normal * excess;
            pushed = true;
        }
        const Point centre = formation.centre;
        const auto ashore = battle.field->waters().pushed_ashore(centre);
        if (!ashore) return std::nullopt;
        formation.centre = kept_on_field(regiment, *ashore);
        if (!pushed && *ashore == centre && formation.centre == centre) {
            if (!within(centre, regiment.position(), longest_stride + strongest_nudge)) return std::nullopt;
            return Pose{centre, pose.facing};
        }
    }
    return std::nullopt;
}

/// Near an enemy, a formation gives up the ground of its fallen slowly, so that the fight can close up, and models
/// that a spell has brought back take up none until there is room.
Box ground_covered(const Battle& battle, const Regiment& regiment) {
    Box formation = regiment.type->formation(regiment.pose, regiment.models());
    const auto is_hostile = [&](const Neighbour& other) { return regiment.is_enemy_of(battle.regiments[other.index]); };
    if (std::ranges::any_of(regiment.neighbours, is_hostile)) {
        const Box& before = regiment.formation;
        formation.half_width = std::clamp(formation.half_width, before.half_width - closing_ranks, before.half_width);
        formation.half_depth = std::clamp(formation.half_depth, before.half_depth - closing_ranks, before.half_depth);
    }
    return formation;
}

void find_neighbours(Battle& battle) {
    std::vector<Regiment>& regiments = battle.regiments;
    const auto span = [](const Regiment& regiment) {
        return regiment.formation.half_width + regiment.formation.half_depth;
    };
    // Ties and the order of pushes go by place, so that the order of the seats decides nothing.
    const auto lies_further_west = [&](RegimentIndex a, RegimentIndex b) {
        const auto key = [&](RegimentIndex i) {
            return std::tuple(regiments[i].position().x, regiments[i].position().y, i);
        };
        return key(a) < key(b);
    };
    for (RegimentIndex a = 0; a < regiments.size(); ++a) {
        if (!regiments[a].on_field()) continue;
        for (RegimentIndex b = 0; b < a; ++b) {
            const Length reach = span(regiments[a]) + span(regiments[b]) + neighbour_gap;
            if (!within(regiments[a].position(), regiments[b].position(), reach) || !regiments[b].on_field()) continue;
            // Measured once for the pair, so that both agree on the line between them.
            const auto [first, second] = std::minmax(a, b, lies_further_west);
            const Separation between = separation(regiments[first].formation, regiments[second].formation);
            if (between.gap > neighbour_gap) continue;
            regiments[first].neighbours.push_back({second, between});
            regiments[second].neighbours.push_back({first, {between.gap, -between.normal}});
        }
    }
    for (Regiment& regiment : regiments) std::ranges::sort(regiment.neighbours, lies_further_west, &Neighbour::index);
}

}  // namespace

Pose lawful_pose(const Battle& battle, const Regiment& regiment, Pose wanted) {
    if (const auto pose = slide(battle, regiment, wanted)) return *pose;
    return slide(battle, regiment, {wanted.position, regiment.pose.facing}).value_or(regiment.pose);
}

void take_up_ground(Battle& battle) {
    for (Regiment& regiment : battle.regiments) {
        regiment.formation = ground_covered(battle, regiment);
        regiment.neighbours.clear();
        if (!regiment.on_field()) continue;
        const bool was_wading = regiment.footing.ford.has_value();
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
