#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sandtable::mcp {

/// Decodes an `Mcp-Name` value of the form `=?base64?…?=`, and returns any other unchanged. Empty if the Base64 is
/// invalid.
[[nodiscard]] std::optional<std::string> decoded_header_value(std::string_view value);

}  // namespace sandtable::mcp
