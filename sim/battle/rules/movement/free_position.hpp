#pragma once

#include <optional>

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// The place nearest to `formation` where it is dry, on the field, and clear of every regiment but `self`.
[[nodiscard]] std::optional<Point> find_free_position(const Battle& battle, Box formation, RegimentId self);

/// With all the models that it has now.
[[nodiscard]] bool overlaps_an_enemy(const Battle& battle, const Regiment& regiment);

}  // namespace sandtable::battle
