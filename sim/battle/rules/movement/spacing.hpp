#pragma once

#include "sim/battle/rules/battle_state.hpp"

// How friends that touch give way to each other.

namespace sandtable::battle {

inline constexpr Length max_separation_push = 10_cm;

/// `wanted`, changed so that the regiment slides round the friends that it meets, backs away from those that have the
/// right of way, and eases out of those that it overlaps.
[[nodiscard]] Point spaced_from_friends(const Battle& battle, const Regiment& regiment, Point wanted);

}  // namespace sandtable::battle
