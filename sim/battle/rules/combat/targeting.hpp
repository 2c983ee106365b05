#pragma once

#include <optional>

#include "sim/battle/model/approach.hpp"
#include "sim/battle/rules/battle_state.hpp"

// Which enemy a regiment attacks, and from where.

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

/// The same list as `steady_enemies` makes from the army's view.
[[nodiscard]] std::vector<EnemyFormation> steady_enemies(const Battle& battle, const Regiment& regiment);

/// Where the army believes the target to be. Empty if it knows that the target is gone. A target that was never seen,
/// which only a scenario can name, is assumed to be in its zone.
[[nodiscard]] std::optional<Point> last_known_position(const Battle& battle, const Regiment& seeker,
                                                       const Regiment& target);

/// Where an archer or caster marches to bring `target` within `reach`: a place on its own bank, or the target itself.
[[nodiscard]] Point ranged_goal(const Battle& battle, Regiment& regiment, Point target, Length reach);

[[nodiscard]] bool can_shoot(const Battle& battle, const Regiment& regiment, const Regiment& enemy);

/// Whether an archer or caster should stand and aim. During a reload or cooldown, a standing regiment ignores woods and
/// a marching one goes a little nearer. Otherwise it would stop and start with every step of its target.
[[nodiscard]] bool is_in_position(const Battle& battle, const Regiment& regiment, const Regiment& target, Length range,
                                  Ticks ready_at);

[[nodiscard]] Intent aim_intent(const Battle& battle, const Regiment& regiment, const Regiment& target);
/// The intent to stay in place, and to shoot if the regiment can.
[[nodiscard]] Intent stand_intent(const Battle& battle, const Regiment& regiment, std::optional<Angle> facing);
/// The intent to leave the regiment's position and fight `enemy`, with bows or in melee.
[[nodiscard]] Intent attack_intent(const Battle& battle, Regiment& regiment, const Regiment& enemy);

}  // namespace sandtable::battle
