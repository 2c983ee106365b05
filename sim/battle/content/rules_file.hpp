#pragma once

#include <array>
#include <cstdint>
#include <filesystem>

#include "sim/battle/model/rulebook.hpp"
#include "sim/core/result.hpp"

namespace sandtable {
class JsonCursor;
}

namespace sandtable::content {

inline constexpr int rules_format = 2;
inline constexpr std::array<std::string_view, 9> rules_keys{"format", "units",  "spells", "standard_army", "melee",
                                                            "charge", "morale", "bows",   "ground"};

/// Loads a rules file that gives every value.
[[nodiscard]] Result<battle::Rulebook> load_rules(const std::filesystem::path& file);
/// Loads a rules file that gives only its changes to `base`.
[[nodiscard]] Result<battle::Rulebook> load_rules_over(const battle::Rulebook& base, const std::filesystem::path& file);
/// Reads changes to `base` that are embedded in another file at `path`. Throws a `ParseError`.
[[nodiscard]] battle::Rulebook read_rules_over(const battle::Rulebook& base, const JsonCursor& changes,
                                               const std::string& path);
/// Reads rules that are embedded in another file. Throws a `ParseError`.
[[nodiscard]] battle::Rulebook read_rules(const JsonCursor& root);

/// Depends only on the values, not on the order or spelling of the keys in the file.
[[nodiscard]] std::uint64_t hash_of(const battle::Rulebook& rules);

}  // namespace sandtable::content
