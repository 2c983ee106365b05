#pragma once

#include <filesystem>
#include <string>

#include "sim/battle/model/map.hpp"
#include "sim/content/json_text.hpp"

namespace sandtable::content {

/// `file` names the map in errors, and gives it a name if it has none.
[[nodiscard]] Result<battle::Map> parse_map(const std::filesystem::path& file, const Result<std::string>& bytes,
                                            const battle::Rulebook& rules);

/// The terrain as a map file lists it, with an id on each ford.
[[nodiscard]] Json terrain_json(const battle::Terrain& terrain);
[[nodiscard]] Json point_json(Point point);

}  // namespace sandtable::content
