#pragma once

#include <filesystem>
#include <map>
#include <vector>

#include "sim/match/wall_time.hpp"

namespace sandtable::app {

/// Tells when files change. It looks at their sizes and times, which works on every file system and with every editor.
class FileWatch {
public:
    /// From how it is now. It need not exist. A folder changes when a file is added to it or taken out.
    void watch(const std::filesystem::path& file);

    /// Those that have changed, and then stood still for a moment, so that none is caught half written.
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
