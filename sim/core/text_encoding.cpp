#include "sim/core/text_encoding.hpp"

#include "sim/core/text.hpp"

namespace sandtable {
namespace {

std::string from_utf16(std::string_view bytes, bool little_endian) {
    const auto unit_at = [&](std::size_t at) -> char32_t {
        const char32_t first = static_cast<unsigned char>(bytes[at]);
        const char32_t second = static_cast<unsigned char>(bytes[at + 1]);
        return little_endian ? second << 8U | first : first << 8U | second;
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t character = unit_at(at);
        if ((character & 0xFC00U) == 0xD800 && at + 3 < bytes.size()) {
            at += 2;
            character = 0x10000 + ((character & 0x3FFU) << 10U) + (unit_at(at) & 0x3FFU);
        }
        append_utf8(text, character);
    }
    return text;
}

std::string from_windows_1252(std::string_view bytes) {
    // The code page differs from Latin-1 only in these 32 places.
    constexpr std::u32string_view from_0x80 = U"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    std::string text;
    for (const char letter : bytes) {
        const auto byte = static_cast<unsigned char>(letter);
        append_utf8(text, byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80U] : byte);
    }
    return text;
}

std::string as_utf8(std::string_view bytes) {
    // JSON opens with an ASCII character, so a zero byte beside it tells UTF-16 even with no byte order mark.
    if (bytes.size() >= 2 && (bytes.starts_with("\xFF\xFE") || bytes[1] == '\0')) return from_utf16(bytes, true);
    if (bytes.size() >= 2 && (bytes.starts_with("\xFE\xFF") || bytes[0] == '\0')) return from_utf16(bytes, false);
    return is_utf8(bytes) ? std::string(bytes) : from_windows_1252(bytes);
}

}  // namespace

std::string decode_text(std::string_view bytes) {
    const std::string text = as_utf8(bytes);
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    std::string clean;
    for (std::size_t at = text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0; at < text.size(); ++at) {
        if (text[at] != '\r') {
            clean += text[at];
        } else if (text[at + 1] != '\n') {
            clean += '\n';
        }
    }
    return clean;
}

}  // namespace sandtable
