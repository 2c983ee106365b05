#pragma once

#include "sim/battle/rules/battle_state.hpp"

// How regiments that are near each other share the ground.

namespace sandtable::battle {

/// `pace`, or less where a friend just ahead is going the same way more slowly.
[[nodiscard]] Length pace_in_queue(const Battle& battle, const Regiment& regiment, Direction heading, Length pace);

/// The nudge that eases a regiment apart from the friends that it overlaps.
[[nodiscard]] Point separation_push(const Battle& battle, const Regiment& regiment);

/// The nearest of its neighbours that `qualifies`. Its army always sees them.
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

/// Whether `other` stops `regiment`, rather than opening its ranks to let it through.
[[nodiscard]] inline bool is_solid_to(const Regiment& regiment, const Regiment& other) {
    return regiment.is_enemy_of(other) || (other.opponent && regiment.will_fight() && !regiment.opponent);
}

[[nodiscard]] inline bool is_marching(const Regiment& regiment) {
    return !regiment.route.waypoints.empty() && !regiment.opponent && !regiment.route.steering.waiting;
}

/// The way to the next waypoint, for a regiment that has one.
[[nodiscard]] inline Direction march_direction(const Regiment& regiment) {
    return direction_to(regiment.position(), regiment.route.waypoints.front());
}

}  // namespace sandtable::battle
