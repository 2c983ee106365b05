#pragma once

#include "sim/battle/rules/state.hpp"

namespace sandtable::battle {

/// Leaves the regiment with no order and nothing under way.
void drop_order(Regiment& regiment);

/// Whether the 45 s rule has set this regiment marching.
[[nodiscard]] bool is_auto_advancing(const Battle& battle, const Regiment& regiment);

}  // namespace sandtable::battle
