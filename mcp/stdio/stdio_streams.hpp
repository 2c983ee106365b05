#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

namespace sandtable::mcp {

/// Standard input and output, a line at a time. Neither blocks past the moment that the program should stop.
class StdioStreams {
public:
    struct Line {
        std::string text;
        /// Past `max_input_bytes`. Its text is dropped.
        bool is_too_long = false;
    };

    explicit StdioStreams(std::function<bool()> is_interrupted) : is_interrupted_(std::move(is_interrupted)) {}

    /// The next that is not blank. Empty at the end of input, or once `should_stop`. For one thread only.
    [[nodiscard]] std::optional<Line> read_line();
    /// Whole, from any thread.
    void write_line(std::string text);
    /// The program has been told to end, or nobody reads its output any more.
    [[nodiscard]] bool should_stop() const;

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
