#pragma once

#include "sim/battle/rules/state.hpp"

namespace sandtable::battle {

/// A point just off the field: away from the enemies nearby, and towards home as far as that allows.
[[nodiscard]] Point refuge_for(const Battle& battle, const Regiment& regiment);

void break_ranks(Battle& battle, Regiment& regiment);
void rally(Battle& battle, Regiment& regiment, Morale morale);
/// Takes a regiment that is in flight out of the battle, if it is past rallying.
void lose_if_beyond_recall(Battle& battle, Regiment& regiment);

}  // namespace sandtable::battle
