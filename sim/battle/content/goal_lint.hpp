#pragma once

#include <vector>

#include "sim/battle/content/map_lint.hpp"

namespace sandtable::content {

/// Whether a regiment at `from` can march to some point of `place`.
[[nodiscard]] bool can_reach_place(const battle::Battlefield& field, Point from, const Circle& place);

/// Warns of the goals that cannot be met, and of reinforcements that never arrive.
void lint_goals(const battle::Map& map, const battle::Battlefield& field, std::size_t seats,
                std::vector<MapWarning>& warnings);

}  // namespace sandtable::content
