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

/// Queues, compresses and saves the replay of one running match. The bytes also stay in memory, so the match can be
/// watched even if the disk fails. Thread-safe.
class ReplayBuffer {
public:
    /// The state of the replay's file on disk.
    struct FileStatus {
        /// Empty while there is no file.
        std::filesystem::path path;
        /// Why the file is incomplete, if it is.
        std::optional<std::string> warning;
        /// The last write has been made, or attempted.
        bool ended = false;
    };

    /// With no `folder`, there is no file. With `is_sealed`, there is no file until `end`.
    ReplayBuffer(std::filesystem::path folder, std::string match_id, std::string room_id, bool is_sealed = false);

    // These three only queue, so a slow disk never blocks the caller.
    void append(std::string_view lines);
    /// Starts a gzip section with its own checksum, which can be read even if earlier sections are damaged.
    void begin_section();
    void end();

    /// Compresses and writes the queued text. Call from one thread at a time.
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

    // Used only by the thread that calls `write_queued`.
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
