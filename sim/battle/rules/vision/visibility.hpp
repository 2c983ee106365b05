#pragma once

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// Updates which armies see each regiment. Lines of sight are tested only twice a second.
void update_visibility(Battle& battle);
/// The same, but tests every line of sight now.
void rebuild_visibility(Battle& battle);

}  // namespace sandtable::battle
