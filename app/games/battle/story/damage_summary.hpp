#pragma once

#include <string>
#include <vector>

#include "app/games/battle/story/damage_ledger.hpp"

namespace sandtable::app {

/// The damage between a regiment and one other, with one weapon.
struct DamageSource {
    /// Empty for losses that no blow in the view explains.
    std::optional<battle::RegimentId> other;
    /// Such as "melee, flank", "charge bonus", "arrows", or a spell's id.
    std::string weapon;
    /// In health points. A sum over many large regiments would not fit in a `Health`.
    double amount = 0;
};

/// A regiment's damage so far. Both lists have the largest first.
struct DamageSummary {
    std::vector<DamageSource> dealt = {};
    std::vector<DamageSource> taken = {};
};

[[nodiscard]] DamageSummary summarise_damage(const DamageLedger& ledger, const battle::Rulebook& rules,
                                             battle::RegimentId id, Ticks until);

}  // namespace sandtable::app
