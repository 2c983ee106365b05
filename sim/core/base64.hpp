#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sandtable {

[[nodiscard]] std::string to_base64(std::string_view bytes);
/// Empty unless `text` is valid base64, with padding.
[[nodiscard]] std::optional<std::string> from_base64(std::string_view text);

}  // namespace sandtable
