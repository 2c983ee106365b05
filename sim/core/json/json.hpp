#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include "sim/core/result.hpp"

namespace sandtable {

/// Keeps its keys in the order written, which is the order that reads best.
using Json = nlohmann::ordered_json;

inline constexpr int max_json_depth = 32;
/// Finding a key in an object that keeps its order takes a scan, so a vast one would take minutes to read.
inline constexpr int max_json_keys = 256;

/// Strict JSON, within the limits above. A refusal gives the line and the cause.
[[nodiscard]] Result<Json> parse_json(std::string_view text);

/// JSON as people save it: in UTF-8, UTF-16 or Windows-1252, with comments and trailing commas.
[[nodiscard]] Result<Json> parse_lenient_json(std::string_view bytes);

/// Compact, and never throws on bad UTF-8.
[[nodiscard]] std::string to_text(const Json& json);

/// A number rounded to so many decimals, with no ".0" on a whole one.
[[nodiscard]] Json rounded(double number, int decimals = 1);

}  // namespace sandtable
