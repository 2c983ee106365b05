#pragma once

#include "sim/battle/rules/battle_state.hpp"

// The rules use no clock, lock, file or socket.

namespace sandtable::battle {

/// Raise this with every change to the rules that makes any battle play differently. Replays of another revision still
/// play back, but cannot be verified or continued.
inline constexpr int rules_revision = 6;

/// Plays one tick. In each phase of it, a regiment reads only what earlier phases wrote about the others, so that no
/// seat gains from its number.
void step(Battle& battle);

}  // namespace sandtable::battle
