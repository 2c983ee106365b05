#include "sim/core/text_encoding.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <memory>
#include <system_error>
#include <type_traits>
#include <utility>

#ifdef _WIN32
#include <windows.h>
#else
#include <iconv.h>
#endif

#include "sim/core/text.hpp"

namespace sandtable {
namespace {

#ifdef _WIN32
/// A lone surrogate becomes the replacement character.
std::string wide_to_utf8(const std::wstring& units) {
    const int count = static_cast<int>(units.size());
    std::string text(3 * units.size(), '\0');
    text.resize(static_cast<std::size_t>(
        WideCharToMultiByte(CP_UTF8, 0, units.data(), count, text.data(), 3 * count, nullptr, nullptr)));
    return text;
}

std::string convert_utf16(std::string bytes, bool little_endian) {
    for (std::size_t at = 1; !little_endian && at < bytes.size(); at += 2) std::swap(bytes[at - 1], bytes[at]);
    std::wstring units(bytes.size() / 2, L'\0');
    std::memcpy(units.data(), bytes.data(), 2 * units.size());
    return wide_to_utf8(units);
}

std::string convert_windows_1252(const std::string& bytes) {
    const int count = static_cast<int>(bytes.size());
    std::wstring units(bytes.size(), L'\0');
    MultiByteToWideChar(1252, 0, bytes.data(), count, units.data(), count);
    std::ranges::replace_if(units, [](wchar_t unit) { return unit >= 0x80 && unit < 0xA0; }, L'?');
    return wide_to_utf8(units);
}
#else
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

std::string convert_utf16(std::string bytes, bool little_endian) {
    // A lone surrogate stays invalid in UTF-8, so the JSON parser names its line unless it is in a comment.
    return convert(little_endian ? "UTF-16LE" : "UTF-16BE", std::move(bytes), 2, "\xED\xB0\x80");
}

std::string convert_windows_1252(const std::string& bytes) {
    return convert("CP1252", bytes, 1, "?");
}
#endif

std::string from_utf16(std::string bytes, bool little_endian) {
    // A high surrogate takes the next unit as its partner, whatever that is. So mark the partner as a low surrogate.
    for (std::size_t at = little_endian ? 1 : 0; at + 2 < bytes.size(); at += 2) {
        if ((bytes[at] & 0xFC) != 0xD8) continue;
        at += 2;
        bytes[at] = static_cast<char>(0xDC | (bytes[at] & 0x03));
    }
    return convert_utf16(std::move(bytes), little_endian);
}

std::string as_utf8(std::string bytes) {
    // JSON starts with an ASCII character, so a zero byte beside it identifies UTF-16 without a byte order mark.
    const bool may_be_utf16 = bytes.size() >= 2;
    if (may_be_utf16 && (bytes.starts_with("\xFF\xFE") || bytes[1] == '\0')) return from_utf16(std::move(bytes), true);
    if (may_be_utf16 && (bytes.starts_with("\xFE\xFF") || bytes[0] == '\0')) return from_utf16(std::move(bytes), false);
    return is_utf8(bytes) ? std::move(bytes) : convert_windows_1252(bytes);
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
