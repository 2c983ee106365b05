#pragma once

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// Takes a regiment out of the battle. The `witnesses` learn of that, and any other army keeps its last sighting.
void remove_from_field(Regiment& regiment, SeatSet witnesses);

/// As `remove_from_field`, with an event for every army that sees the regiment.
void destroy_regiment(Battle& battle, Regiment& regiment, EventKind how);

/// Lands the blows that are due, and applies each regiment's pending damage.
void apply_damage(Battle& battle);

}  // namespace sandtable::battle
