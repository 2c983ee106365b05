#pragma once

#include <string>

#include "sim/battle/model/terrain.hpp"

namespace sandtable::mcp {

/// The rules of marsh, rocks and stakes, as one paragraph.
[[nodiscard]] std::string ground_rules_text(const battle::Rulebook& rules);

/// The same for only the kinds that this terrain has. Empty if it has none.
[[nodiscard]] std::string ground_notes(const battle::Terrain& terrain, const battle::Rulebook& rules);

/// For example, "(10, -5) radius 8" or "with corners (0, 0) (20, 0) (10, 15)". A polygon with many corners loses those
/// that matter least, and the text says so.
[[nodiscard]] std::string area_text(const battle::Area& area);

}  // namespace sandtable::mcp
