#pragma once

#include <vector>

#include "app/session/match_stats.hpp"
#include "app/story/win_chances.hpp"
#include "sim/match/room_status.hpp"

namespace sandtable::app {

[[nodiscard]] WinChances hex_win_chances(const match::PlayerSnapshot& snapshot);
/// At the start, and after each tick. With no `stats` it has only the last two.
[[nodiscard]] std::vector<ChanceSample> hex_chance_history(const match::PlayerSnapshot& snapshot,
                                                           const MatchStats* stats);

}  // namespace sandtable::app
