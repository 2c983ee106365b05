#pragma once

#include <cstddef>
#include <expected>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sim/os/handle.hpp"
#include "sim/os/io_result.hpp"

namespace sandtable::os {

/// An open folder for secrets that other users must not read. Symbolic links to it or in it are not followed.
class PrivateFolder {
public:
    /// Creates the folder if it is missing, and removes other users' access. The error is a phrase for a message.
    [[nodiscard]] static std::expected<PrivateFolder, std::string> create(const std::filesystem::path& path);
    /// Changes nothing, so the folder may turn out not to be private.
    [[nodiscard]] static std::optional<PrivateFolder> open(const std::filesystem::path& path);

    /// Whether this user owns the folder and no other user has access.
    [[nodiscard]] bool is_private() const;
    /// For `std::scoped_lock`. The lock excludes other processes.
    void lock() const;
    void unlock() const;

    [[nodiscard]] std::vector<std::string> file_names() const;
    /// Opens a file for reading. The handle is false if that fails.
    [[nodiscard]] Handle open_file(const std::string& name) const;
    /// Writes and locks a private file as `draft_name`, then renames it, so that no reader sees it partial or unlocked.
    [[nodiscard]] SystemResult<Handle> write_locked_file(const std::string& name, const std::string& draft_name,
                                                         std::string_view text) const;
    /// Whether `name` still refers to `file`, and not to a file that has replaced it.
    [[nodiscard]] bool is_same_file(const std::string& name, const Handle& file) const;
    void remove_file(const std::string& name) const;

private:
    PrivateFolder(std::filesystem::path path, Handle handle) : path_(std::move(path)), handle_(std::move(handle)) {}

    std::filesystem::path path_;
    Handle handle_;
#ifdef _WIN32
    /// Windows cannot lock a folder, so `lock` opens and locks a file in it.
    mutable std::optional<Handle> lock_file_;
#endif
};

/// The first bytes of a file from `PrivateFolder::open_file`. Empty unless this user owns it and no other has access.
[[nodiscard]] std::string read_private_file(const Handle& file, std::size_t max_bytes);

}  // namespace sandtable::os
