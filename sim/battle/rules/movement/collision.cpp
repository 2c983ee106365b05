#include "sim/battle/rules/movement/collision.hpp"

#include <algorithm>
#include <utility>

#include "sim/battle/rules/movement/traffic.hpp"

namespace sandtable::battle {
namespace {

/// The gap that enemies keep between them, wide enough to absorb rounding.
constexpr Length enemy_gap = 15_cm;
constexpr Length rounding_slack = {5};

/// How far `formation` goes beyond its half of the gap to a neighbour. Each regiment keeps to its own half, so both can
/// move at once, in either order, and never overlap.
Length overstep(const Regiment& regiment, const Box& formation, const Separation& to_neighbour) {
    const Direction normal = to_neighbour.normal;
    Length advance = along(formation.centre - regiment.position(), normal);
    if (formation.forward != regiment.formation.forward)
        advance += formation.reach(normal) - regiment.formation.reach(normal);
    return advance - std::max((to_neighbour.gap - enemy_gap) / 2, -2_cm);
}

Point kept_on_field(const Battle& battle, const Regiment& regiment, Point point) {
    if (regiment.fleeing()) return point;
    // A regiment that started nearer the edge may stay there, and its attackers may go as far.
    const Regiment* melee_target = battle.melee_target_of(regiment);
    const Point target = melee_target != nullptr && melee_target->steady() ? melee_target->position() : Point{};
    const Length x_limit = std::max({marching_limit, abs(regiment.position().x), abs(target.x)});
    const Length y_limit = std::max({marching_limit, abs(regiment.position().y), abs(target.y)});
    return {std::clamp(point.x, -x_limit, x_limit), std::clamp(point.y, -y_limit, y_limit)};
}

/// Pushes the formation out of the neighbours that it oversteps. False if there are none.
bool push_clear(const Battle& battle, const Regiment& regiment, Box& formation) {
    bool pushed = false;
    for (const Neighbour& neighbour : regiment.neighbours) {
        if (!is_solid_to(regiment, battle.regiments[neighbour.index])) continue;
        const Length excess = overstep(regiment, formation, neighbour.separation);
        if (excess <= rounding_slack) continue;
        formation.centre += -neighbour.separation.normal * excess;
        pushed = true;
    }
    return pushed;
}

/// Slides the pose along whatever it collides with. False if there is no valid pose nearby.
bool slide(const Battle& battle, const Regiment& regiment, Pose& pose) {
    Box formation = regiment.formation;
    formation.centre = pose.position;
    if (pose.facing != regiment.pose.facing) formation.forward = direction_of(pose.facing);

    for (int attempt = 0; attempt < 4; ++attempt) {
        // A change of position would not show this: between two enemies, the pushes can cancel out and leave the
        // regiment inside one of them.
        bool moved = push_clear(battle, regiment, formation);
        if (battle.field->is_impassable(formation.centre)) {
            const auto ashore = battle.field->rivers().pushed_ashore(formation.centre);
            if (!ashore) return false;
            formation.centre = *ashore;
            moved = true;
        }
        if (!inside(formation.centre, marching_limit)) {
            const Point kept = kept_on_field(battle, regiment, formation.centre);
            moved = std::exchange(formation.centre, kept) != kept || moved;
        }
        if (moved) continue;
        pose.position = formation.centre;
        return within(pose.position, regiment.position(), max_step + max_separation_push);
    }
    return false;
}

}  // namespace

Pose resolve_collisions(const Battle& battle, const Regiment& regiment, Pose wanted) {
    const auto could_stop_it = [&](const Neighbour& other) {
        return is_solid_to(regiment, battle.regiments[other.index]);
    };
    const bool is_in_the_clear = std::ranges::none_of(regiment.neighbours, could_stop_it) &&
                                 inside(wanted.position, marching_limit) &&
                                 !battle.field->is_impassable(wanted.position) &&
                                 within(wanted.position, regiment.position(), max_step + max_separation_push);
    if (is_in_the_clear) return wanted;
    if (Pose pose = wanted; slide(battle, regiment, pose)) return pose;
    Pose unturned{wanted.position, regiment.pose.facing};
    return unturned != wanted && slide(battle, regiment, unturned) ? unturned : regiment.pose;
}

}  // namespace sandtable::battle
