#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include "sim/core/result.hpp"

namespace sandtable {

/// The size limit for a request, a map or a rules file.
inline constexpr std::size_t max_input_bytes = 1 << 20;
}  // namespace sandtable
namespace sandtable::os {

[[nodiscard]] Result<std::string> read_file(const std::filesystem::path& path, std::size_t max_bytes = max_input_bytes);

/// Replaces the file atomically: after a crash or on a full disk, the file is unchanged. Creates the folder, follows a
/// symbolic link, and keeps the file's permissions.
[[nodiscard]] Result<> write_file(const std::filesystem::path& file, std::string_view bytes);

}  // namespace sandtable::os
