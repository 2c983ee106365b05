#include "sim/battle/rules/movement/collision.hpp"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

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

/// How far the regiment's centre may move towards one neighbour.
struct MoveLimit {
    Direction normal;
    Length room;
};

/// Gives the formation its own half of the gap to each neighbour, so that both can move at once, in either order, and
/// never overlap. Valid until the next call.
std::span<const MoveLimit> move_limits(const Battle& battle, const Regiment& regiment, Angle facing, Friends friends) {
    thread_local std::vector<MoveLimit> kept;
    auto& limits = kept;
    limits.clear();
    Box turned = regiment.formation;
    if (facing != regiment.pose.facing) turned.forward = direction_of(facing);
    for (const Neighbour& neighbour : regiment.neighbours) {
        const Regiment& other = battle.regiments[neighbour.index];
        const auto [normal, gap] = neighbour.separation;
        if (!is_solid_to(regiment, other) && (friends == Friends::give_way || !keeps_clear_of(regiment, other)))
            continue;
        Length room = regiment.is_enemy_of(other) ? std::max((gap - enemy_gap) / 2, -2_cm) : std::max(gap / 2, 0_m);
        if (facing != regiment.pose.facing) room -= turned.reach(normal) - regiment.formation.reach(normal);
        limits.push_back({normal, room});
    }
    return limits;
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

/// Pushes `place` back within the limits on a move from `start`. False if there was no need.
bool push_clear(std::span<const MoveLimit> limits, Point start, Point& place) {
    bool pushed = false;
    for (const auto& [normal, room] : limits) {
        const Length excess = along(place - start, normal) - room;
        if (excess <= rounding_slack) continue;
        place += -normal * excess;
        pushed = true;
    }
    return pushed;
}

/// Slides the pose along whatever it collides with. False if there is no valid pose nearby.
bool slide(const Battle& battle, const Regiment& regiment, Pose& pose, Friends friends) {
    const std::span limits = move_limits(battle, regiment, pose.facing, friends);
    Point place = pose.position;
    for (int attempt = 0; attempt < 6; ++attempt) {
        const Point before = place;
        bool moved = push_clear(limits, regiment.position(), place);
        if (battle.field->is_impassable(place)) {
            const auto clear = battle.field->barriers().pushed_out(place);
            if (!clear) return false;
            place = *clear;
            moved = true;
        }
        if (!inside(place, marching_limit)) {
            const Point kept = kept_on_field(battle, regiment, place);
            moved = std::exchange(place, kept) != kept || moved;
        }
        if (!moved) {
            pose.position = place;
            return within(place, regiment.position(), max_step + max_separation_push);
        }
        // Between two enemies, the pushes can cancel out and leave the regiment inside one of them.
        if (place == before) break;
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
