#pragma once

#include <optional>

#include "sim/battle/rules/battle_state.hpp"

// Whom a regiment goes for, and from where.

namespace sandtable::battle {

/// The nearest enemy in sight that `qualifies`.
template <class Test>
const Regiment* nearest_enemy(const Battle& battle, const Regiment& regiment, Test qualifies) {
    const Regiment* nearest = nullptr;
    for (const Regiment& enemy : battle.active()) {
        if (!regiment.sees_enemy(enemy)) continue;
        const bool nearer = nearest == nullptr || distance_squared(regiment.position(), enemy.position()) <
                                                      distance_squared(regiment.position(), nearest->position());
        if (nearer && qualifies(enemy)) nearest = &enemy;
    }
    return nearest;
}

[[nodiscard]] bool can_shoot(const Battle& battle, const Regiment& regiment, const Regiment& enemy);

/// Whether an archer or caster should stand and aim. While it cannot strike anyway, one that stands ignores the woods
/// and one that marches goes a little nearer, or it would stop and start with every step that the target takes.
[[nodiscard]] bool is_in_position(const Battle& battle, const Regiment& regiment, const Regiment& target, Length range,
                                  Ticks ready_at);

[[nodiscard]] Intent aim_intent(const Battle& battle, const Regiment& regiment, const Regiment& target);
/// Stays put, and shoots if it can.
[[nodiscard]] Intent stand_intent(const Battle& battle, const Regiment& regiment, std::optional<Angle> facing);
/// Leaves its post to fight `enemy`, by bow or by hand.
[[nodiscard]] Intent attack_intent(const Battle& battle, Regiment& regiment, const Regiment& enemy);

}  // namespace sandtable::battle
