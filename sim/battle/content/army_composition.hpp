#pragma once

#include <string>
#include <vector>

#include "sim/battle/model/rulebook.hpp"
#include "sim/core/result.hpp"

namespace sandtable::content {

/// An army named by its unit types, such as `knights` or `spearmen+archers`.
struct ArmyComposition {
    /// With the unit types spelt as in the rules.
    std::string text;
    /// The types repeated in turn, until the standard army's points run out.
    std::vector<std::string> regiments;
};

[[nodiscard]] Result<ArmyComposition> read_army_composition(std::string_view text, const battle::Rulebook& rules);

}  // namespace sandtable::content
