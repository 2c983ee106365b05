#pragma once

#include <filesystem>
#include <string>

#include "sim/battle/model/map.hpp"
#include "sim/content/json_text.hpp"

namespace sandtable::content {

class Node;

inline constexpr int map_format = 1;

/// `file` names the map in errors, and gives it a name if it has none.
[[nodiscard]] Result<battle::Map> parse_map(const std::filesystem::path& file, const Result<std::string>& bytes,
                                            const battle::Rulebook& rules);

/// For a map inside another file. Throws a `Fault`.
[[nodiscard]] battle::Map read_map(const Node& root, const battle::Rulebook& rules);

/// Reading it gives the same map again, exactly.
[[nodiscard]] std::string map_text(const battle::Map& map, const battle::Rulebook& rules);
/// The terrain as a map file lists it, with an id on each ford.
[[nodiscard]] Json terrain_json(const battle::Terrain& terrain, int decimals = 1);
[[nodiscard]] Json point_json(Point point, int decimals = 1);

}  // namespace sandtable::content
