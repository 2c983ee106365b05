#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sandtable::mcp {

/// An `Mcp-Name` as it is, or decoded if it has the form `=?base64?…?=`. Empty if that form holds no valid Base64.
[[nodiscard]] std::optional<std::string> decoded_header_value(std::string_view value);

}  // namespace sandtable::mcp
