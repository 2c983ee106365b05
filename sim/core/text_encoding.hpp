#pragma once

#include <string>
#include <string_view>

namespace sandtable {

inline constexpr std::string_view utf8_byte_order_mark = "\xEF\xBB\xBF";

/// The text of a file as UTF-8 with `\n` line ends, whether it was saved as UTF-8, UTF-16 or Windows-1252.
/// The five bytes that Windows-1252 leaves undefined become `?`.
[[nodiscard]] std::string decode_text(std::string_view bytes);

}  // namespace sandtable
