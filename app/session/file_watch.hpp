#pragma once

#include <filesystem>
#include <map>
#include <vector>

#include "sim/match/wall_time.hpp"

namespace sandtable::app {

/// Detects changed files by polling their sizes and times, which works on every file system and with every editor.
class FileWatch {
public:
    /// Starts watching a path, which need not exist. A folder changes when a file is added to it or removed.
    void watch(const std::filesystem::path& file);

    /// The files that have changed and then stayed the same for one poll, so that none is read half written.
    [[nodiscard]] std::vector<std::filesystem::path> changed();

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;
    struct Entry {
        Stamp reported;
        Stamp last_seen;
    };

    [[nodiscard]] static Stamp stamp_of(const std::filesystem::path& file);

    std::map<std::filesystem::path, Entry> entries_;
    match::WallTime next_poll_ = 0;
};

}  // namespace sandtable::app
