#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <string>
#include <string_view>
#include <system_error>

#include "sim/os/standard_streams.hpp"

namespace sandtable::app {

/// Writes to a standard stream on a thread of its own, so that a reader who stops reading holds nothing up.
/// Thread-safe.
class StreamWriter {
public:
    static constexpr std::size_t max_backlog_bytes = 16 << 20;

    /// The writer is never destroyed, since its thread may still be blocked in a write when the program exits.
    [[nodiscard]] static StreamWriter& of(os::OutputStream stream);

    /// Drops `text` if the stream has failed or the backlog is full.
    void write(std::string_view text);
    /// Whether the backlog fell to `max_bytes` within `timeout`.
    [[nodiscard]] bool wait_for_backlog(std::size_t max_bytes, std::chrono::milliseconds timeout);
    /// Why some text has been dropped. Empty if none has.
    [[nodiscard]] std::string loss() const;
    /// Whether a write has failed because the pipe or the terminal was closed.
    [[nodiscard]] bool has_lost_reader() const;

private:
    explicit StreamWriter(os::OutputStream stream);
    [[noreturn]] void run();

    const os::OutputStream stream_;
    mutable std::mutex mutex_;
    std::condition_variable changed_;
    std::string queued_;
    /// The bytes that are queued or being written.
    std::size_t backlog_ = 0;
    std::error_code failure_;
    bool has_overflowed_ = false;
};

}  // namespace sandtable::app
