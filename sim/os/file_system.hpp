#pragma once

// The steps of writing a file that differ between systems. No other folder includes this header.

#include <filesystem>
#include <string_view>
#include <system_error>

#include "sim/os/io_result.hpp"

namespace sandtable::os {

/// The absolute path, with symbolic links followed. The file need not exist.
[[nodiscard]] SystemResult<std::filesystem::path> resolve_path(const std::filesystem::path& file);
/// Fails if the file is read-only, which a rename would not respect, or if no file can have that name.
[[nodiscard]] std::error_code check_replaceable(const std::filesystem::path& file);

/// Creates or empties the file, and returns once the bytes are on the disk.
[[nodiscard]] std::error_code write_and_sync(const std::filesystem::path& file, std::string_view bytes);
[[nodiscard]] std::error_code sync_file(const std::filesystem::path& file);
/// Renames `file` atomically. A file that it replaces passes on its permissions.
[[nodiscard]] std::error_code replace_file(const std::filesystem::path& file, const std::filesystem::path& target);

/// Creates a folder in `parent`, named `prefix` plus random characters, for the files of `replace_file`.
[[nodiscard]] SystemResult<std::filesystem::path> create_hidden_folder(const std::filesystem::path& parent,
                                                                       std::string_view prefix);

}  // namespace sandtable::os
