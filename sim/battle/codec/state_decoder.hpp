#pragma once

#include <memory>

#include "sim/battle/model/frame.hpp"
#include "sim/replay/game_format.hpp"

namespace sandtable::battle {

/// Reads what `encode_state` writes, and makes views from it in the same way as a live battle.
/// `facts` has all that the map fixes.
[[nodiscard]] std::unique_ptr<replay::StateDecoder> battle_state_decoder(PublicFacts facts);

}  // namespace sandtable::battle
