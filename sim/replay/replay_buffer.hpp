#pragma once

#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "sim/replay/gzip.hpp"
#include "sim/replay/replay_file.hpp"

namespace sandtable::replay {

/// One match's replay while it is written. Its bytes stay in memory too, so that it can be watched whatever befalls the
/// disk. Safe to use from any thread.
class ReplayBuffer {
public:
    struct FileStatus {
        /// Empty while there is no file.
        std::filesystem::path path;
        /// Why the file lacks something, if it does.
        std::optional<std::string> warning;
        /// The end has been written, as far as it could be.
        bool ended = false;
    };

    /// With no `folder` it has no file. One that `is_sealed` has none until its end.
    ReplayBuffer(std::filesystem::path folder, std::string match_id, std::string room_id, bool is_sealed = false);

    // These three only queue, so a slow disk holds up nobody.
    void append(std::string_view lines);
    /// What follows has a checksum of its own, and can be read even if what came before is damaged.
    void begin_section();
    void end();

    /// Compresses and writes what is queued. One thread at a time.
    void write_queued();

    [[nodiscard]] const std::string& match_id() const { return match_id_; }
    [[nodiscard]] FileStatus file_status() const;
    /// The file's bytes so far, from `offset` on.
    [[nodiscard]] std::string bytes_from(std::size_t offset) const;

private:
    struct QueuedText {
        std::string text;
        bool ends_section = false;
    };

    void end_section();
    [[nodiscard]] Result<> save();

    const std::filesystem::path folder_;
    const std::string match_id_;
    const std::string room_id_;
    const bool is_sealed_;

    // Touched only by the thread that writes.
    std::optional<GzipWriter> gzip_writer_;
    std::optional<ReplayFile> file_;

    mutable std::mutex mutex_;
    std::vector<QueuedText> queued_;
    std::size_t section_size_ = 0;
    bool ending_ = false;
    std::string bytes_;
    FileStatus file_status_;
};

}  // namespace sandtable::replay
