#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include "sim/core/result.hpp"

namespace sandtable {

/// Of a request, a map or a rules file.
inline constexpr std::size_t largest_input = 1 << 20;

[[nodiscard]] Result<std::string> read_file(const std::filesystem::path& path, std::size_t most_bytes = largest_input);

/// All or nothing: after a crash or on a full disk, the file is as it was. It makes the folder, follows a link, and
/// keeps the file's permissions.
[[nodiscard]] Result<> write_file(const std::filesystem::path& file, std::string_view bytes);

}  // namespace sandtable
