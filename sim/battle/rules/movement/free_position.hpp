#pragma once

#include <optional>
#include <span>

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// The place nearest to `formation` that is dry, on the field, and clear of every regiment except `self`.
[[nodiscard]] std::optional<Point> find_free_position(const Battle& battle, Box formation, RegimentId self);

/// The place nearest to `formation` that is clear of `taken`, and a straight march away. After a tie it is the one
/// towards `side`, or else behind the formation.
[[nodiscard]] std::optional<Point> find_room_nearby(const Battlefield& field, const Box& formation,
                                                    std::span<const Box> taken,
                                                    std::optional<Point> side = std::nullopt);

/// Uses the formation for the regiment's current number of models.
[[nodiscard]] bool overlaps_an_enemy(const Battle& battle, const Regiment& regiment);

}  // namespace sandtable::battle
