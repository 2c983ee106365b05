#pragma once

#include "sim/battle/model/edit_commands.hpp"
#include "sim/battle/rules/battle_state.hpp"

// Applies a tester's edits to a battle.

namespace sandtable::battle {

/// Takes an edit that `check_edit` gave, and works out all that follows from it. `seed` is the battle's.
void apply_edit(Battle& battle, const Edit& edit, std::uint64_t seed);
/// The regiment that an edit, once made, was about.
[[nodiscard]] RegimentId edited_regiment(const Battle& battle, const Edit& edit);

void end_by_host(Battle& battle, const EndMatch& ending);

/// Deployment is blind, so an army may deploy onto an enemy that an edit put in its zone. That one gives way.
void resolve_deployment_overlaps(Battle& battle);

}  // namespace sandtable::battle
