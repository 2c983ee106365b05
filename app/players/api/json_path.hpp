#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "sim/core/json/json.hpp"

// Reads what a server has sent, where any field may be missing or of another type. A path is keys and indices with
// slashes between, such as `choices/0/delta`.

namespace sandtable::players {

/// Null if there is nothing at that path.
[[nodiscard]] const Json& json_at(const Json& json, std::string_view path);
/// Empty unless there is an array at that path.
[[nodiscard]] const Json& array_at(const Json& json, std::string_view path);
/// Empty unless there is a string at that path.
[[nodiscard]] std::string text_at(const Json& json, std::string_view path);
/// 0 unless there is a positive number at that path.
[[nodiscard]] std::int64_t count_at(const Json& json, std::string_view path);
/// Empty unless it is a number. It is never negative, so that it cannot undo what a budget has spent.
[[nodiscard]] std::optional<double> dollars_at(const Json& json, std::string_view path);

/// Adds a streamed piece to a string member of `object`.
void append_text(Json& object, const std::string& key, std::string_view piece);

/// The object that a call's arguments hold. No text at all counts as an empty object.
[[nodiscard]] Result<Json> parse_call_arguments(std::string_view arguments);

}  // namespace sandtable::players
