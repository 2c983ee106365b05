#include "sim/core/text_encoding.hpp"

#include <cerrno>
#include <memory>
#include <system_error>
#include <type_traits>
#include <utility>

#include <iconv.h>

#include "sim/core/text.hpp"

namespace sandtable {
namespace {

/// Converts to UTF-8. Each invalid unit of `unit_size` bytes becomes `substitute`, and a partial last unit is dropped.
std::string convert(const char* encoding, std::string bytes, std::size_t unit_size, std::string_view substitute) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (converter == reinterpret_cast<iconv_t>(-1)) throw std::system_error(errno, std::generic_category(), encoding);
    const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> owner(converter, iconv_close);

    std::string text;
    std::string buffer(1 << 12, '\0');
    char* in = bytes.data();
    for (std::size_t in_left = bytes.size(); in_left >= unit_size;) {
        char* out = buffer.data();
        std::size_t out_left = buffer.size();
        const bool is_invalid =
            iconv(converter, &in, &in_left, &out, &out_left) == static_cast<std::size_t>(-1) && errno != E2BIG;
        text.append(buffer.data(), out);
        if (!is_invalid || in_left < unit_size) continue;
        text += substitute;
        in += unit_size;
        in_left -= unit_size;
    }
    return text;
}

std::string from_utf16(std::string bytes, bool little_endian) {
    // A high surrogate takes the next unit as its partner, whatever that is. So mark the partner as a low surrogate.
    for (std::size_t at = little_endian ? 1 : 0; at + 2 < bytes.size(); at += 2) {
        if ((bytes[at] & 0xFC) != 0xD8) continue;
        at += 2;
        bytes[at] = static_cast<char>(0xDC | (bytes[at] & 0x03));
    }
    // Any other lone surrogate stays invalid in UTF-8, so the JSON parser names its line unless it is in a comment.
    return convert(little_endian ? "UTF-16LE" : "UTF-16BE", std::move(bytes), 2, "\xED\xB0\x80");
}

std::string as_utf8(std::string bytes) {
    // JSON starts with an ASCII character, so a zero byte beside it identifies UTF-16 without a byte order mark.
    const bool may_be_utf16 = bytes.size() >= 2;
    if (may_be_utf16 && (bytes.starts_with("\xFF\xFE") || bytes[1] == '\0')) return from_utf16(std::move(bytes), true);
    if (may_be_utf16 && (bytes.starts_with("\xFE\xFF") || bytes[0] == '\0')) return from_utf16(std::move(bytes), false);
    return is_utf8(bytes) ? std::move(bytes) : convert("CP1252", std::move(bytes), 1, "?");
}

}  // namespace

std::string decode_text(std::string_view bytes) {
    const std::string text = as_utf8(std::string(bytes));
    std::string clean;
    for (std::size_t at = text.starts_with(utf8_byte_order_mark) ? utf8_byte_order_mark.size() : 0; at < text.size();
         ++at) {
        if (text[at] != '\r') {
            clean += text[at];
        } else if (text[at + 1] != '\n') {
            clean += '\n';
        }
    }
    return clean;
}

}  // namespace sandtable
