#pragma once

#include <vector>

#include "app/story/win_chances.hpp"
#include "sim/hex/model/view.hpp"

namespace sandtable::app {

// The model reads only the counts of hexes, which are public, and which a view holds for every past tick.

/// The players who had a hex after `tick` ticks. tests/chances fits the model's weights to these.
[[nodiscard]] std::vector<Contender> hex_contenders(const hex::PublicFacts& facts, std::size_t tick);
/// The chances after that many ticks, had the game gone on.
[[nodiscard]] WinChances hex_chances(const hex::PublicFacts& facts, std::size_t tick);

}  // namespace sandtable::app
