#pragma once

#include "app/story/win_chances.hpp"
#include "sim/match/room_status.hpp"

namespace sandtable::app {

[[nodiscard]] WinChances battle_win_chances(const match::PlayerSnapshot& snapshot);

}  // namespace sandtable::app
