#pragma once

#include <string>
#include <string_view>

namespace sandtable {

/// The text of a file as UTF-8 with `\n` line ends, whether it was saved as UTF-8, UTF-16 or Windows-1252.
[[nodiscard]] std::string decode_text(std::string_view bytes);

}  // namespace sandtable
