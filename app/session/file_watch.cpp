#include "app/session/file_watch.hpp"

#include <utility>

namespace sandtable::app {

FileWatch::Stamp FileWatch::stamp_of(const std::filesystem::path& file) {
    std::error_code ignored;
    return {last_write_time(file, ignored), file_size(file, ignored)};
}

void FileWatch::watch(const std::filesystem::path& file) {
    if (entries_.contains(file)) return;
    const Stamp stamp = stamp_of(file);
    entries_[file] = {stamp, stamp};
}

std::vector<std::filesystem::path> FileWatch::changed() {
    constexpr double poll_interval_s = 0.25;
    std::vector<std::filesystem::path> files;
    if (match::wall_now() < next_poll_) return files;
    next_poll_ = match::wall_now() + poll_interval_s;
    for (auto& [file, entry] : entries_) {
        const Stamp stamp = stamp_of(file);
        if (std::exchange(entry.last_seen, stamp) == stamp && std::exchange(entry.reported, stamp) != stamp)
            files.push_back(file);
    }
    return files;
}

}  // namespace sandtable::app
