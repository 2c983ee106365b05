#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

namespace sandtable::mcp {

/// Reads and writes lines on standard input and output, without blocking once the program should stop.
class StdioStreams {
public:
    /// One line of input, without its line end.
    struct Line {
        std::string text;
        /// The line was longer than `max_input_bytes`, and its text is dropped.
        bool is_too_long = false;
    };

    explicit StdioStreams(std::function<bool()> is_interrupted) : is_interrupted_(std::move(is_interrupted)) {}

    /// The next line that is not blank. Empty at the end of input, or once `should_stop`. Call from one thread only.
    [[nodiscard]] std::optional<Line> read_line();
    /// Safe to call from any thread. Lines are never interleaved.
    void write_line(std::string text);
    /// Whether the program has been interrupted, or nobody reads its output any more.
    [[nodiscard]] bool should_stop() const;
    /// Whether a write has failed, other than because the client has gone.
    [[nodiscard]] bool has_lost_output() const;

private:
    [[nodiscard]] std::optional<Line> next_line();
    [[nodiscard]] bool wait_for_input() const;
    [[nodiscard]] bool wait_for_output() const;

    std::function<bool()> is_interrupted_;

    std::string unread_;
    bool is_dropping_line_ = false;
    bool input_has_ended_ = false;

    std::mutex writing_;
    std::atomic<bool> output_has_failed_ = false;
};

}  // namespace sandtable::mcp
