#pragma once

#include <filesystem>
#include <string_view>

#include "sim/core/result.hpp"

namespace sandtable {

/// All or nothing: after a crash or on a full disk, the file is as it was. It makes the folder, follows a link, and
/// keeps the file's permissions.
[[nodiscard]] Result<> write_file(const std::filesystem::path& file, std::string_view bytes);

}  // namespace sandtable
