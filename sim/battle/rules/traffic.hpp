#pragma once

#include "sim/battle/rules/state.hpp"

// How a marching regiment deals with those in its way, before any of them touch.

namespace sandtable::battle {

/// Where to head for now: the waypoint, or a spot beside whoever stands before it. `pace` is a tick's march.
[[nodiscard]] Point steer_round_others(const Battle& battle, const Regiment& regiment, Point waypoint, Length pace);

/// Whether a friend is just ahead and going the same way.
[[nodiscard]] bool must_queue(const Battle& battle, const Regiment& regiment, Direction heading);

/// Whether `other` stops `regiment`, rather than opening its ranks to let it through.
[[nodiscard]] inline bool is_solid_to(const Regiment& regiment, const Regiment& other) {
    return regiment.is_enemy_of(other) || (other.opponent && regiment.will_fight() && !regiment.opponent);
}

}  // namespace sandtable::battle
