#pragma once

#include <memory>

#include "sim/battle/model/frame.hpp"
#include "sim/replay/game_format.hpp"

namespace sandtable::battle {

/// Reads what `encode_state` writes, and makes views from it in the same way as a live battle.
[[nodiscard]] std::unique_ptr<replay::StateDecoder> battle_state_decoder(std::shared_ptr<const Rulebook> rules,
                                                                         std::shared_ptr<const Battlefield> field,
                                                                         std::size_t seats);

}  // namespace sandtable::battle
