#pragma once

#include <array>
#include <filesystem>
#include <string>

#include "sim/battle/content/terrain_file.hpp"
#include "sim/battle/model/map.hpp"
#include "sim/core/json/json.hpp"

namespace sandtable {
class JsonCursor;
}

namespace sandtable::content {

inline constexpr int map_format = 3;
inline constexpr std::array<std::string_view, 10> map_keys{"format",       "name",  "description", "briefing", "seed",
                                                           "time_limit_s", "rules", "terrain",     "armies",   "goals"};

inline constexpr std::size_t longest_map_name = 60;
inline constexpr std::size_t longest_description = 200;
inline constexpr std::size_t longest_briefing = 800;

/// `file` names the map in errors, and supplies the map's name if it has none.
[[nodiscard]] Result<battle::Map> parse_map(const std::filesystem::path& file, const Result<std::string>& bytes,
                                            const battle::Rulebook& rules);

/// Reads a map that is embedded in another file. Throws a `ParseError`.
[[nodiscard]] battle::Map read_map(const JsonCursor& root, const battle::Rulebook& rules);

/// Reads the `rules` of a scenario, as changes to `base`. Throws a `ParseError`.
[[nodiscard]] battle::ScenarioRules read_scenario_rules(const JsonCursor& changes, const battle::Rulebook& base);

/// The oldest format that can hold the map. It is written in that one, so that its fingerprint in results stays the
/// same.
[[nodiscard]] int format_of(const battle::Map& map);
/// The map as compact JSON, which reads back as exactly the same map. `rules` are those without its own changes.
[[nodiscard]] std::string map_text(const battle::Map& map, const battle::Rulebook& rules);
/// The same for people to read, with a line for each feature and regiment.
[[nodiscard]] std::string map_file_text(const battle::Map& map, const battle::Rulebook& rules);
/// Converts a map to other rules, whose unit types and spells may be in another order. Refused if those rules lack a
/// type or spell that the map uses, or if the map is not valid as a file.
[[nodiscard]] Result<battle::Map> convert_map(const battle::Map& map, const battle::Rulebook& from,
                                              const battle::Rulebook& to);
}  // namespace sandtable::content
