#pragma once

#include "sim/battle/rules/battle_state.hpp"

// How nearby regiments queue behind and block each other.

namespace sandtable::battle {

/// Whether the regiment stays and fights. A plain move walks on past any enemy that is not in its way, and so does a
/// regiment that is given a new target during a fight.
[[nodiscard]] bool is_pinned(const Battle& battle, const Regiment& regiment);

/// `pace`, or less where a friend just ahead is going the same way more slowly.
[[nodiscard]] Length pace_in_queue(const Battle& battle, const Regiment& regiment, Direction heading, Length pace);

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

/// Whether `other` blocks `regiment` even if there is no way round.
[[nodiscard]] inline bool is_solid_to(const Regiment& regiment, const Regiment& other) {
    return regiment.is_enemy_of(other) || (other.opponent && regiment.will_fight() && !regiment.opponent);
}

[[nodiscard]] inline bool is_marching(const Regiment& regiment) {
    return !regiment.route.waypoints.empty() && !regiment.opponent && !regiment.route.steering.waiting;
}

/// A steady regiment that is neither fighting nor on its way anywhere.
[[nodiscard]] inline bool is_standing(const Regiment& regiment) {
    return regiment.steady() && !regiment.opponent && !is_marching(regiment);
}

[[nodiscard]] inline bool passes_through(const Regiment& regiment, const Regiment& other) {
    const RouteState& route = regiment.route;
    if (other.opponent) return !regiment.will_fight();
    if (route.waypoints.empty()) return route.step_aside_to.has_value();
    if (route.files_through == FilesThrough::nobody || route.steering.waiting) return false;
    return route.files_through == FilesThrough::all_friends || !is_marching(other);
}

/// Whether the two are friends that stay out of each other.
[[nodiscard]] inline bool keeps_clear_of(const Regiment& regiment, const Regiment& other) {
    return !regiment.is_enemy_of(other) && regiment.steady() && other.steady() && !passes_through(regiment, other) &&
           !passes_through(other, regiment);
}

/// Whether the regiment is so much quicker than a marching friend that it goes round it instead of following it.
[[nodiscard]] inline bool overtakes(const Regiment& regiment, const Regiment& other) {
    return other.type->speed <= regiment.type->speed * 70_percent;
}

/// The direction to the next waypoint. The regiment must have a waypoint.
[[nodiscard]] inline Direction march_direction(const Regiment& regiment) {
    return direction_to(regiment.position(), regiment.route.waypoints.front());
}

/// The paths of two marching regiments, as the first sees them.
struct Meeting {
    Meeting(const Regiment& regiment, const Regiment& other)
        : own_way(march_direction(regiment)),
          their_way(march_direction(other)),
          lead(regiment.position() - other.position()),
          wins_a_tie(regiment.id.number < other.id.number) {}

    [[nodiscard]] bool is_head_on() const { return cos_between(own_way, their_way) < -Direction::one / 2; }
    /// Of two friends whose paths meet, the one that is further on goes first. This holds for only one of the two.
    [[nodiscard]] bool has_right_of_way() const {
        const Length ahead = along(lead, own_way) + along(lead, their_way);
        return ahead != 0_m ? ahead > 0_m : wins_a_tie;
    }

    Direction own_way;
    Direction their_way;
    /// From the other regiment to the first.
    Point lead;
    bool wins_a_tie;
};

}  // namespace sandtable::battle
