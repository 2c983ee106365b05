#pragma once

#include "sim/battle/bots/tactician/tasks.hpp"

// The tactician's costly habits, mended by rule, so that no rollout need be spent on them.

namespace sandtable::battle::marshal {

/// The tactician's weights, but with no caster in melee, and no chase by a shaken regiment.
[[nodiscard]] tactics::Weights careful_weights();
/// `plan`, unless it leads over a ford that the enemy holds. Then the army forms a line on its own bank.
[[nodiscard]] tactics::Plan short_of_held_ford(const tactics::WorldModel& world, const tactics::Plan& plan);
/// Whether the regiment and the friends near it would have the worse of a fight with `foe` and the enemies near that.
[[nodiscard]] bool is_outnumbered_at(const tactics::WorldModel& world, const tactics::RegimentInfo& unit,
                                     const tactics::RegimentInfo& foe);
/// Keeps a rallied regiment from going back alone. It waits for company, or for a melee that it can join.
void regroup_rallied(const tactics::BotContext& context);
/// Takes a caster out of bow range while it has no spell ready.
void keep_casters_from_arrows(const tactics::BotContext& context);

}  // namespace sandtable::battle::marshal
