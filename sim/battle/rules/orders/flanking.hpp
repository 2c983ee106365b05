#pragma once

#include <optional>
#include <vector>

#include "sim/battle/rules/battle_state.hpp"

// An attack that goes round to one side of its target, which the army must see.

namespace sandtable::battle {

/// `way_to_side` for two regiments of the battle.
[[nodiscard]] std::optional<std::vector<Point>> corners_to_side(const Battle& battle, const Regiment& regiment,
                                                                const Regiment& target, AttackSide side);

/// Where the regiment sets out for. Empty if it makes straight for the target.
[[nodiscard]] std::optional<Point> first_corner_to_side(const Battle& battle, Regiment& regiment,
                                                        const Regiment& target, AttackSide side);

/// Where the regiment marches in this tick. Empty if it should strike now, because it is on that side or has given up.
[[nodiscard]] std::optional<Point> flanking_goal(Battle& battle, Regiment& regiment, const Regiment& target,
                                                 AttackSide side);

}  // namespace sandtable::battle
