#pragma once

#include "sim/battle/bots/tactician/tasks.hpp"

// The tactician's costly habits, mended by rule, so that no rollout need be spent on them.

namespace sandtable::battle::marshal {

/// The tactician's weights, but with no caster in a melee that could turn on it, and no chase that is hopeless or risks
/// a shaken regiment.
[[nodiscard]] tactics::Weights careful_weights();
/// `plan`, unless it leads over a ford that the enemy holds. Then the army forms a line on its own side, out of
/// bow range.
[[nodiscard]] tactics::Plan short_of_held_ford(const tactics::WorldModel& world, const tactics::Plan& plan);
/// Whether the regiment and the friends near it would have the worse of a fight with `foe` and the enemies near that.
[[nodiscard]] bool is_outnumbered_at(const tactics::WorldModel& world, const tactics::RegimentInfo& unit,
                                     const tactics::RegimentInfo& foe);
/// Keeps cavalry, or a rallied regiment, from attacking alone. It waits for company, or for a melee that it can join.
void prevent_lone_attacks(const tactics::BotContext& context);
/// Keeps archers and casters near their infantry, and out of the range of archers that they cannot outshoot.
void protect_shooters(const tactics::BotContext& context);

}  // namespace sandtable::battle::marshal
