#include "sim/battle/rules/movement/collision.hpp"

#include <algorithm>
#include <utility>

#include "sim/battle/rules/movement/spacing.hpp"
#include "sim/battle/rules/movement/traffic.hpp"

namespace sandtable::battle {
namespace {

/// The gap that enemies keep between them, wide enough to absorb rounding.
constexpr Length enemy_gap = 15_cm;
constexpr Length rounding_slack = {5};

/// A regiment that has to push its way round turns this many times more slowly.
constexpr int cramped_turn_divisor = 3;

enum class Friends : std::uint8_t { block, give_way };

/// How much nearer to a neighbour `formation` is than the regiment's present one.
Length advance_towards(const Regiment& regiment, const Box& formation, Direction normal) {
    Length advance = along(formation.centre - regiment.position(), normal);
    if (formation.forward != regiment.formation.forward)
        advance += formation.reach(normal) - regiment.formation.reach(normal);
    return advance;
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

/// Pushes the formation back into its own half of the gap to each neighbour, so that both can move at once, in either
/// order, and never overlap. False if there was no need.
bool push_clear(const Battle& battle, const Regiment& regiment, Box& formation, Friends friends) {
    bool pushed = false;
    for (const Neighbour& neighbour : regiment.neighbours) {
        const Regiment& other = battle.regiments[neighbour.index];
        const auto [normal, gap] = neighbour.separation;
        if (!is_solid_to(regiment, other) && (friends == Friends::give_way || !keeps_clear_of(regiment, other)))
            continue;
        const Length room =
            regiment.is_enemy_of(other) ? std::max((gap - enemy_gap) / 2, -2_cm) : std::max(gap / 2, 0_m);
        const Length excess = advance_towards(regiment, formation, normal) - room;
        if (excess <= rounding_slack) continue;
        formation.centre += -normal * excess;
        pushed = true;
    }
    return pushed;
}

/// Slides the pose along whatever it collides with. False if there is no valid pose nearby.
bool slide(const Battle& battle, const Regiment& regiment, Pose& pose, Friends friends) {
    Box formation = regiment.formation;
    formation.centre = pose.position;
    if (pose.facing != regiment.pose.facing) formation.forward = direction_of(pose.facing);

    for (int attempt = 0; attempt < 6; ++attempt) {
        // A change of position would not show this: between two enemies, the pushes can cancel out and leave the
        // regiment inside one of them.
        bool moved = push_clear(battle, regiment, formation, friends);
        if (battle.field->is_impassable(formation.centre)) {
            const auto clear = battle.field->barriers().pushed_out(formation.centre);
            if (!clear) return false;
            formation.centre = *clear;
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
        const Regiment& neighbour = battle.regiments[other.index];
        return is_solid_to(regiment, neighbour) ||
               (other.separation.gap < neighbour_gap / 2 && keeps_clear_of(regiment, neighbour));
    };
    const bool is_in_the_clear = std::ranges::none_of(regiment.neighbours, could_stop_it) &&
                                 inside(wanted.position, marching_limit) &&
                                 !battle.field->is_impassable(wanted.position) &&
                                 within(wanted.position, regiment.position(), max_step + max_separation_push);
    if (is_in_the_clear) return wanted;
    if (Pose pose = wanted; slide(battle, regiment, pose, Friends::block)) return pose;
    if (wanted.facing != regiment.pose.facing) {
        // A regiment must be able to turn in the tightest rank, so there its friends give way.
        const AngleDelta turn = wanted.facing - regiment.pose.facing;
        const bool needs_to_turn =
            !regiment.opponent ||
            arc_struck(regiment.pose, battle.regiments[*regiment.opponent].position()) != Arc::front;
        const Angle slowly =
            regiment.pose.facing + (std::abs(turn) < cramped_turn_divisor ? turn : turn / cramped_turn_divisor);
        if (Pose pose{wanted.position, slowly}; slide(battle, regiment, pose, Friends::block)) return pose;
        if (Pose pose{regiment.position(), slowly}; needs_to_turn && slide(battle, regiment, pose, Friends::give_way))
            return pose;
        if (Pose pose{wanted.position, regiment.pose.facing}; slide(battle, regiment, pose, Friends::block))
            return pose;
    }
    // Parting from an enemy comes before keeping clear of a friend.
    Pose pose = regiment.pose;
    return slide(battle, regiment, pose, Friends::give_way) ? pose : regiment.pose;
}

}  // namespace sandtable::battle
