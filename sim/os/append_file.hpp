#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string_view>
#include <utility>

#include "sim/os/handle.hpp"
#include "sim/os/io_result.hpp"

namespace sandtable::os {

/// An open file that is written at its end, with no buffer, so that a crash loses nothing that was appended.
class AppendFile {
public:
    /// Fails with `std::errc::file_exists` rather than replace a file.
    [[nodiscard]] static SystemResult<AppendFile> create_new(const std::filesystem::path& path);
    /// Creates a file that only this user can read, or empties an existing file.
    [[nodiscard]] static SystemResult<AppendFile> create_private(const std::filesystem::path& path);
    /// Opens a file for reading too, and creates it if it is missing.
    [[nodiscard]] static SystemResult<AppendFile> open_or_create(const std::filesystem::path& path);
    /// Opens a pipe or a device, on which only `append` works.
    [[nodiscard]] static SystemResult<AppendFile> open_stream(const std::filesystem::path& path);

    /// Writes as much as it can. After an error, `bytes_appended` tells how much that was.
    [[nodiscard]] std::error_code append(std::string_view bytes);
    [[nodiscard]] std::error_code truncate(std::size_t size) const;
    /// Leaves unchanged the part of `buffer` that lies past the end of the file.
    [[nodiscard]] std::error_code read_at(std::size_t offset, std::span<char> buffer) const;

    [[nodiscard]] std::size_t size() const;
    /// The total since the file was opened.
    [[nodiscard]] std::size_t bytes_appended() const { return bytes_appended_; }
    [[nodiscard]] const Handle& handle() const { return handle_; }

private:
    explicit AppendFile(Handle handle) : handle_(std::move(handle)) {}
    /// Takes ownership of a handle that was just opened, or reports why the opening failed.
    [[nodiscard]] static SystemResult<AppendFile> adopt(NativeHandle opened);

    Handle handle_;
    std::size_t bytes_appended_ = 0;
};

}  // namespace sandtable::os
