#pragma once

#include <filesystem>
#include <string_view>
#include <utility>

#include "sim/core/result.hpp"

namespace sandtable::os {

/// A hidden folder in which a large file is made, beside the place where it is to go. The file appears there whole or
/// not at all, as with `write_file`. The folder is deleted with this object.
class StagingFolder {
public:
    /// Refused, with the cause, if `file` could not be written. Follows a symbolic link.
    [[nodiscard]] static Result<StagingFolder> create_for(const std::filesystem::path& file);
    StagingFolder(StagingFolder&& other) noexcept
        : file_(std::move(other.file_)), folder_(std::exchange(other.folder_, {})) {}
    StagingFolder& operator=(StagingFolder&&) = delete;
    ~StagingFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return folder_; }
    /// Moves the folder's file of that name into place. A file that it replaces passes on its permissions.
    [[nodiscard]] Result<> commit(std::string_view name) const;

private:
    StagingFolder(std::filesystem::path file, std::filesystem::path folder)
        : file_(std::move(file)), folder_(std::move(folder)) {}

    std::filesystem::path file_;
    std::filesystem::path folder_;
};

}  // namespace sandtable::os
