#pragma once

#include <optional>

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// The place nearest to `formation` that is dry, on the field, and clear of every regiment except `self`.
[[nodiscard]] std::optional<Point> find_free_position(const Battle& battle, Box formation, RegimentId self);

/// Uses the formation for the regiment's current number of models.
[[nodiscard]] bool overlaps_an_enemy(const Battle& battle, const Regiment& regiment);

}  // namespace sandtable::battle
