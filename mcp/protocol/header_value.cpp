#include "mcp/protocol/header_value.hpp"

#include <cstdint>

namespace sandtable::mcp {

std::optional<std::string> decoded_header_value(std::string_view value) {
    constexpr std::string_view opening = "=?base64?";
    constexpr std::string_view closing = "?=";
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    if (value.size() < opening.size() + closing.size() || !value.starts_with(opening) || !value.ends_with(closing)) {
        return std::string(value);
    }
    value = value.substr(opening.size(), value.size() - opening.size() - closing.size());
    if (value.size() % 4 != 0) return std::nullopt;
    for (int padding = 0; padding < 2 && value.ends_with('='); ++padding) value.remove_suffix(1);

    std::string decoded;
    std::uint32_t bits = 0;
    unsigned bits_held = 0;
    for (const char letter : value) {
        const std::size_t digit = digits.find(letter);
        if (digit == std::string_view::npos) return std::nullopt;
        bits = (bits & 0xFFU) << 6U | static_cast<std::uint32_t>(digit);
        bits_held += 6;
        if (bits_held < 8) continue;
        bits_held -= 8;
        decoded += static_cast<char>(bits >> bits_held & 0xFFU);
    }
    return decoded;
}

}  // namespace sandtable::mcp
