#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include "sim/core/result.hpp"

namespace sandtable {

/// A JSON value whose objects keep their keys in the order written, which is the most readable order.
using Json = nlohmann::ordered_json;

inline constexpr int max_json_depth = 32;
/// Finding a key in an ordered object is a linear scan, so a huge object would take minutes to parse.
inline constexpr int max_json_keys = 256;

/// Strict JSON, within the limits above. A refusal gives the line and the cause.
[[nodiscard]] Result<Json> parse_json(std::string_view text);

/// JSON as people save it: in UTF-8, UTF-16 or Windows-1252, with comments and trailing commas.
[[nodiscard]] Result<Json> parse_lenient_json(std::string_view bytes);

/// Compact JSON text. Invalid UTF-8 is replaced and does not throw.
[[nodiscard]] std::string to_text(const Json& json);

/// A number rounded to `decimals` places. A whole number is written without ".0".
[[nodiscard]] Json rounded(double number, int decimals = 1);

/// Whether readers ignore the key. Editors add "$schema", and people write notes under keys like "_comment".
[[nodiscard]] inline bool is_comment_key(std::string_view key) {
    return key.starts_with('$') || key.starts_with('_');
}

}  // namespace sandtable
