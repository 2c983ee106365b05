#pragma once

#include <string>
#include <string_view>

#include "sim/core/json/json.hpp"

// Writes the same bytes as nlohmann/json's `dump`, several times faster. The library still writes whatever is unusual.

namespace sandtable {

/// Appends `value` as a JSON string. Invalid UTF-8 is replaced.
void append_quoted(std::string& text, std::string_view value);
/// Appends compact JSON.
void append_json(std::string& text, const Json& json);

/// Wraps text that is already JSON, such as a `JsonWriter`'s, so that it can stand in for a tree which would only be
/// written out again. `to_text` copies it as it is. To read or change it, call `unwrap_prewritten` first.
[[nodiscard]] Json prewritten(std::string_view json);
/// Parses a prewritten value in place. Any other value, and the values within it, are left alone.
void unwrap_prewritten(Json& json);

}  // namespace sandtable
