#pragma once

#include <vector>

#include "app/story/win_chances.hpp"
#include "sim/hex/model/board.hpp"

namespace sandtable::app {

/// The players who have a hex. tests/chances fits the model's weights to these.
[[nodiscard]] std::vector<Contender> hex_contenders(const hex::Board& board);
/// The chances if the game goes on. The board is public, so they are the same for every viewer.
[[nodiscard]] WinChances hex_chances(const hex::Board& board);

}  // namespace sandtable::app
