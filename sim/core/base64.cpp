#include "sim/core/base64.hpp"

#include <cstdint>

namespace sandtable {
namespace {

constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

}  // namespace

std::string to_base64(std::string_view bytes) {
    std::string text;
    text.reserve(bytes.size() / 3 * 4 + 4);
    std::uint32_t bits = 0;
    unsigned bits_held = 0;
    for (const char byte : bytes) {
        bits = (bits & 0xFFU) << 8U | static_cast<unsigned char>(byte);
        for (bits_held += 8; bits_held >= 6; bits_held -= 6) text += digits[bits >> (bits_held - 6) & 0x3FU];
    }
    if (bits_held > 0) text += digits[bits << (6 - bits_held) & 0x3FU];
    while (text.size() % 4 != 0) text += '=';
    return text;
}

std::optional<std::string> from_base64(std::string_view text) {
    if (text.size() % 4 != 0) return std::nullopt;
    for (int padding = 0; padding < 2 && text.ends_with('='); ++padding) text.remove_suffix(1);

    std::string bytes;
    std::uint32_t bits = 0;
    unsigned bits_held = 0;
    for (const char letter : text) {
        const std::size_t digit = digits.find(letter);
        if (digit == std::string_view::npos) return std::nullopt;
        bits = (bits & 0xFFU) << 6U | static_cast<std::uint32_t>(digit);
        bits_held += 6;
        if (bits_held < 8) continue;
        bits_held -= 8;
        bytes += static_cast<char>(bits >> bits_held & 0xFFU);
    }
    return bytes;
}

}  // namespace sandtable
