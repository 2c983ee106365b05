#pragma once

#include <string>

#include "sim/battle/bots/marshal/commander.hpp"

namespace sandtable::battle::marshal {

/// What the commander means to do, for spectators: the army's plan, and the latest assignment that it has given.
[[nodiscard]] std::string plan_text(const View& view, const Commander& commander);

}  // namespace sandtable::battle::marshal
