#pragma once

#include <string>
#include <vector>

#include "sim/battle/model/rulebook.hpp"
#include "sim/core/result.hpp"

namespace sandtable::content {

/// An army named by its unit types, such as `knights` or `spearmen+archers`.
struct ArmyComposition {
    /// As the rules spell it.
    std::string text;
    /// Each type in turn, for as long as the points of the standard army last.
    std::vector<std::string> regiments;
};

[[nodiscard]] Result<ArmyComposition> read_army_composition(std::string_view text, const battle::Rulebook& rules);

}  // namespace sandtable::content
