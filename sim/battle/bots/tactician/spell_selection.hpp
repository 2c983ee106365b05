#pragma once

#include <optional>

#include "sim/battle/bots/tactician/world_model.hpp"

namespace sandtable::battle::tactics {

/// A spell with its target.
struct SpellChoice {
    SpellIndex spell = 0;
    RegimentId target = {};
};

/// Whether the regiment has spells, and its cooldown is over or about to be.
[[nodiscard]] bool has_spell_ready(const RegimentInfo& unit);
/// Whether the regiment has begun a spell, which a new order would waste.
[[nodiscard]] bool is_casting(const RegimentInfo& unit);
/// The spell that would do most for the caster's team, among those that it can cast after walking at most
/// `longest_walk`. Empty if none is worth the cooldown.
[[nodiscard]] std::optional<SpellChoice> best_spell(const WorldModel& world, const RegimentInfo& caster,
                                                    Length longest_walk);

}  // namespace sandtable::battle::tactics
