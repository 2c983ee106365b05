#pragma once

#include <string_view>

namespace sandtable {

/// Whether a file on Windows can have this name. It has no `<>:"/\|?*` or control character, does not end in a dot or a
/// space, and is not a device such as `con` or `nul.json`.
[[nodiscard]] bool is_windows_file_name(std::string_view name);

}  // namespace sandtable
