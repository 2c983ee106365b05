#include "sim/battle/rules/collision.hpp"

#include <algorithm>

#include "sim/battle/rules/phases.hpp"
#include "sim/battle/rules/report.hpp"
#include "sim/battle/rules/traffic.hpp"

namespace sandtable::battle {
namespace {

/// The gap that enemies keep between them, wide enough to swallow rounding.
constexpr Length skin = 15_cm;
constexpr Length rounding_slack = {5};
constexpr Length closing_ranks = 5_cm;
constexpr Length off_the_field = 1000_m;

/// How far `formation` oversteps its half of the gap to a neighbour. As each keeps to its own half, both can move at
/// once, in either order, and never overlap.
Length overstep(const Regiment& regiment, const Box& formation, const Separation& to_neighbour) {
    const Direction normal = to_neighbour.normal;
    Length advance = along(formation.centre - regiment.position(), normal);
    if (formation.forward != regiment.formation.forward)
        advance += formation.reach(normal) - regiment.formation.reach(normal);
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
    const Box& before = regiment.formation;
    const bool has_changed = formation.half_width != before.half_width || formation.half_depth != before.half_depth;
    if (has_changed && std::ranges::any_of(regiment.neighbours, is_hostile)) {
        formation.half_width = std::clamp(formation.half_width, before.half_width - closing_ranks, before.half_width);
        formation.half_depth = std::clamp(formation.half_depth, before.half_depth - closing_ranks, before.half_depth);
    }
    return formation;
}

bool lies_further_west(const Footprint& a, const Footprint& b) {
    if (a.place.x != b.place.x) return a.place.x < b.place.x;
    return a.place.y != b.place.y ? a.place.y < b.place.y : a.index < b.index;
}

/// Sweeps the field from west to east, so each list comes out in that order. Ties and the order of pushes then go by
/// place, and the order of the seats decides nothing.
void find_neighbours(Battle& battle) {
    std::vector<Regiment>& regiments = battle.regiments;
    std::vector<Footprint>& prints = battle.west_to_east;
    if (prints.size() != regiments.size()) {
        prints.resize(regiments.size());
        for (RegimentIndex index = 0; index < prints.size(); ++index) prints[index].index = index;
    }
    // They are nearly in order from the last tick, which suits an insertion sort. Those off the field go last.
    Length widest;
    std::size_t on_field = 0;
    for (std::size_t i = 0; i < prints.size(); ++i) {
        const Regiment& regiment = regiments[prints[i].index];
        const Footprint print{regiment.on_field() ? regiment.position() : Point{off_the_field, 0_m},
                              regiment.formation.half_width + regiment.formation.half_depth, prints[i].index};
        on_field += regiment.on_field() ? 1U : 0U;
        widest = std::max(widest, print.span);
        std::size_t at = i;
        for (; at > 0 && lies_further_west(print, prints[at - 1]); --at) prints[at] = prints[at - 1];
        prints[at] = print;
    }
    for (std::size_t west = 0; west < on_field; ++west) {
        const Footprint first = prints[west];
        const Length furthest = first.place.x + first.span + widest + neighbour_gap;
        for (std::size_t east = west + 1; east < on_field && prints[east].place.x <= furthest; ++east) {
            const Footprint& second = prints[east];
            if (!within(first.place, second.place, first.span + second.span + neighbour_gap)) continue;
            // Measured once for the pair, so that both agree on the line between them.
            const Separation between = separation(regiments[first.index].formation, regiments[second.index].formation);
            if (between.gap > neighbour_gap) continue;
            regiments[first.index].neighbours.push_back({second.index, between});
            regiments[second.index].neighbours.push_back({first.index, {between.gap, -between.normal}});
        }
    }
}

}  // namespace

Pose lawful_pose(const Battle& battle, const Regiment& regiment, Pose wanted) {
    if (const auto pose = slide(battle, regiment, wanted)) return *pose;
    return slide(battle, regiment, {wanted.position, regiment.pose.facing}).value_or(regiment.pose);
}

void take_up_ground(Battle& battle) {
    for (Regiment& regiment : battle.regiments) {
        if (regiment.on_field()) regiment.formation = ground_covered(battle, regiment);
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
