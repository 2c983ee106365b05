#pragma once

#include <optional>

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// What a melee attacker does instead of going straight for `target`, if anything. When it is shut out behind a fight,
/// it takes on another enemy nearby or goes round by another ford. While it is going round anything, it turns to meet
/// a charge.
[[nodiscard]] std::optional<Intent> diverted_intent(Battle& battle, Regiment& regiment, const Regiment& target);

}  // namespace sandtable::battle
