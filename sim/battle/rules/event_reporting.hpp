#pragma once

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// The event's place is the target's position, or the actor's if there is no target.
[[nodiscard]] Event make_event(EventKind kind, const Regiment& actor, const Regiment* target = nullptr);

void emit_event(Battle& battle, SeatSet audience, Event event);
void emit_to_own_army(Battle& battle, Event event);
/// The audience is the armies that see both the actor and the target.
void emit_to_witnesses(Battle& battle, Event event);

/// Ends the present order, and reports that to the regiment's army.
void end_order(Battle& battle, Regiment& regiment, Event report);

/// Shows a volley or a spell to the armies that see both ends of it.
void show_effect(Battle& battle, const Regiment& from, const Regiment& to, std::optional<SpellIndex> spell);

}  // namespace sandtable::battle
