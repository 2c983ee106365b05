#pragma once

#include <string>

#include "sim/battle/model/player_commands.hpp"

namespace sandtable::app {

/// What a person should be told of the orders that they gave: the first refusal, or else the first note. Empty if there
/// is nothing to tell.
[[nodiscard]] std::string receipt_text(const battle::Orders::Receipt& receipts);

}  // namespace sandtable::app
