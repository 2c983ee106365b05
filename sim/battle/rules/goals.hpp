#pragma once

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// Advances the count of each `hold` goal by a tick.
void count_held_places(Battle& battle);
/// Marks the `protect` goals whose regiment is lost as failed. Returns the seats of their teams, which have lost.
[[nodiscard]] SeatSet fail_lost_goals(Battle& battle);
/// Marks the goals of the `standing` seats that are met, and those of all other seats as failed. Returns a seat for
/// each team that has met one.
[[nodiscard]] std::vector<Seat> settle_goals(Battle& battle, SeatSet standing);

}  // namespace sandtable::battle
