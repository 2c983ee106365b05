#pragma once

#include <vector>

#include "app/story/win_chances.hpp"
#include "sim/match/room_status.hpp"

namespace sandtable::app {

[[nodiscard]] WinChances hex_win_chances(const match::PlayerSnapshot& snapshot);
/// At the start, and after each tick.
[[nodiscard]] std::vector<ChanceSample> hex_chance_history(const match::PlayerSnapshot& snapshot);

}  // namespace sandtable::app
