#pragma once

#include "sim/battle/rules/battle_state.hpp"

// How nearby regiments queue behind, block and push each other.

namespace sandtable::battle {

/// `pace`, or less where a friend just ahead is going the same way more slowly.
[[nodiscard]] Length pace_in_queue(const Battle& battle, const Regiment& regiment, Direction heading, Length pace);

/// The small move that separates a regiment from the friends that it overlaps.
[[nodiscard]] Point separation_push(const Battle& battle, const Regiment& regiment);

/// The regiment's nearest neighbour that `qualifies`. An army always sees its regiments' neighbours.
template <class Test>
const Regiment* nearest_neighbour(const Battle& battle, const Regiment& regiment, Test qualifies) {
    const Neighbour* nearest = nullptr;
    for (const Neighbour& neighbour : regiment.neighbours) {
        const Regiment& other = battle.regiments[neighbour.index];
        const bool nearer = nearest == nullptr || neighbour.separation.gap < nearest->separation.gap;
        if (nearer && other.on_field() && qualifies(other)) nearest = &neighbour;
    }
    return nearest == nullptr ? nullptr : &battle.regiments[nearest->index];
}

inline constexpr Length max_separation_push = 6_cm;

/// Whether `other` blocks `regiment`, instead of letting it pass through.
[[nodiscard]] inline bool is_solid_to(const Regiment& regiment, const Regiment& other) {
    return regiment.is_enemy_of(other) || (other.opponent && regiment.will_fight() && !regiment.opponent);
}

[[nodiscard]] inline bool is_marching(const Regiment& regiment) {
    return !regiment.route.waypoints.empty() && !regiment.opponent && !regiment.route.steering.waiting;
}

/// The direction to the next waypoint. The regiment must have a waypoint.
[[nodiscard]] inline Direction march_direction(const Regiment& regiment) {
    return direction_to(regiment.position(), regiment.route.waypoints.front());
}

}  // namespace sandtable::battle
