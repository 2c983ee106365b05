#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <utility>

#include "sim/core/result.hpp"
#include "sim/os/append_file.hpp"

namespace sandtable::replay {

inline constexpr std::string_view file_ending = ".jsonl.gz";

/// The file that a replay is being written to. It is locked meanwhile, so that other programs can tell. A crash
/// releases the lock.
class ReplayFile {
public:
    /// Never replaces another file: if `stem` is taken, a number is added to the name.
    [[nodiscard]] static Result<ReplayFile> create(const std::filesystem::path& folder, const std::string& stem);

    /// Writes as much as it can. After a failure, `size` tells how much is in the file.
    [[nodiscard]] Result<> append(std::string_view bytes);
    void unlock() const;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::size_t size() const { return file_.bytes_appended(); }

private:
    ReplayFile(os::AppendFile file, std::filesystem::path path) : file_(std::move(file)), path_(std::move(path)) {}

    os::AppendFile file_;
    std::filesystem::path path_;
};

/// Whether some program is still recording a match to `file`.
[[nodiscard]] bool is_being_written(const std::filesystem::path& file);

}  // namespace sandtable::replay
