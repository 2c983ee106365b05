#pragma once

#include <vector>

#include "app/story/win_chances.hpp"
#include "sim/battle/model/view.hpp"

namespace sandtable::app {

/// The teams that still fight, as the viewer knows them. tests/chances fits the model's weights to these.
[[nodiscard]] std::vector<Contender> battle_contenders(const battle::View& view);
/// For a player this is an estimate, in which unseen enemies count as last seen, or else as average regiments.
[[nodiscard]] WinChances battle_chances(const battle::View& view);

}  // namespace sandtable::app
