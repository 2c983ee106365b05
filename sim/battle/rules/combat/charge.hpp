#pragma once

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// Whether the regiment has spears and has held still for long enough to stop a cavalry charge.
[[nodiscard]] bool is_braced(const Battle& battle, const Regiment& regiment);

/// Resolves the first contact of two enemies: charges, stakes, bracing, and the shock of a flank or rear attack.
void collide(Battle& battle, Regiment& a, Regiment& b);

/// The factor on `striker`'s blows against `target` from a charge or from bracing.
[[nodiscard]] Ratio charge_factor_against(const Battle& battle, const Regiment& striker, RegimentIndex target);

/// Starts, continues or ends each regiment's charge, and counts how long each regiment has held still.
void start_charges(Battle& battle);

}  // namespace sandtable::battle
