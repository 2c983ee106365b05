#include "mcp/protocol/header_value.hpp"

#include "sim/core/base64.hpp"

namespace sandtable::mcp {

std::optional<std::string> decoded_header_value(std::string_view value) {
    constexpr std::string_view opening = "=?base64?";
    constexpr std::string_view closing = "?=";
    if (value.size() < opening.size() + closing.size() || !value.starts_with(opening) || !value.ends_with(closing)) {
        return std::string(value);
    }
    return from_base64(value.substr(opening.size(), value.size() - opening.size() - closing.size()));
}

}  // namespace sandtable::mcp
