#pragma once

#include "sim/battle/rules/battle_state.hpp"

// The 45 s rule: the idle regiments of an agent that gives no orders advance by themselves.

namespace sandtable::battle {

[[nodiscard]] bool is_auto_advancing(const Battle& battle, const Regiment& regiment);
[[nodiscard]] bool is_army_auto_advancing(const Battle& battle, Seat seat);

/// Whether the army is due a warning or is advancing, and the rule would make this regiment march.
[[nodiscard]] bool would_auto_advance(const Battle& battle, const Regiment& regiment);

[[nodiscard]] Intent auto_advance_intent(const Battle& battle, Regiment& regiment);

/// Warns each army for which the rule is about to apply, and tells it when it does.
void announce_auto_advance(Battle& battle);

}  // namespace sandtable::battle
