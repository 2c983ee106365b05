#pragma once

#include "sim/battle/model/edit_commands.hpp"
#include "sim/battle/rules/battle_state.hpp"

// Applies a tester's edits to a battle.

namespace sandtable::battle {

/// Applies an edit that `check_edit` returned, with all its consequences. `seed` is the battle's.
void apply_edit(Battle& battle, const Edit& edit, std::uint64_t seed);
/// The regiment that an edit was about. Call it after `apply_edit`.
[[nodiscard]] RegimentId edited_regiment(const Battle& battle, const Edit& edit);

void end_by_host(Battle& battle, const EndMatch& ending);

/// Deployment is blind, so an army may deploy onto an enemy that an edit put in its zone. This moves that enemy aside.
void resolve_deployment_overlaps(Battle& battle);

}  // namespace sandtable::battle
