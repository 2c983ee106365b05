#pragma once

#include <optional>

#include "sim/battle/model/held_fords.hpp"
#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// If the regiment's order avoids held fords and its route crosses one, reroutes it by a free ford. Returns the ford
/// that it has turned away from.
std::optional<HeldFord> go_round_held_fords(const Battle& battle, Regiment& regiment);

/// Does the same every two seconds on the march, and reports it.
void review_fords(Battle& battle, Regiment& regiment);

}  // namespace sandtable::battle
