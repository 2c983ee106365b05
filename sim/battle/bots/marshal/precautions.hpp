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
/// Keeps archers and casters near their infantry, and out of the range of archers that they cannot outshoot.
void protect_shooters(const tactics::BotContext& context);

}  // namespace sandtable::battle::marshal
