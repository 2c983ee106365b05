#pragma once

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle::marshal {

/// How far the seat's team is ahead of the average enemy team, in army points of fighting strength. Progress with a
/// goal counts too, and so does a win or a loss.
[[nodiscard]] int evaluate(const Battle& battle, Seat seat);

}  // namespace sandtable::battle::marshal
