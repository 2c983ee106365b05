#pragma once

#include "sim/battle/model/edit_commands.hpp"
#include "sim/battle/rules/battle_state.hpp"
#include "sim/core/result.hpp"

// Edits are checked against the battle itself, not a view, so show a refusal only to a role that may see everything.

namespace sandtable::battle {

/// Returns the edit as it will be made: a place where the regiment cannot stand is moved to the nearest where it can.
[[nodiscard]] Result<Edit> check_edit(const Battle& battle, const Edit& edit);

[[nodiscard]] Result<> check_ending(const Battle& battle, const EndMatch& ending);

}  // namespace sandtable::battle
