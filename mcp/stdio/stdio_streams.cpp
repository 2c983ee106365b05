#include "mcp/stdio/stdio_streams.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <utility>

#include "sim/core/text.hpp"
#include "sim/core/text_encoding.hpp"
#include "sim/os/files.hpp"
#include "sim/os/standard_streams.hpp"

namespace sandtable::mcp {
namespace {

constexpr std::chrono::milliseconds stop_poll_interval{200};

}  // namespace

std::optional<StdioStreams::Line> StdioStreams::read_line() {
    while (auto line = next_line()) {
        if (line->text.starts_with(utf8_byte_order_mark)) line->text.erase(0, utf8_byte_order_mark.size());
        if (line->is_too_long || !trimmed(line->text).empty()) return line;
    }
    return std::nullopt;
}

std::optional<StdioStreams::Line> StdioStreams::next_line() {
    while (!should_stop()) {
        const std::size_t end = unread_.find('\n');
        const bool is_whole = end != std::string::npos;
        const bool is_too_long = std::min(end, unread_.size()) > max_input_bytes;
        if (is_whole || is_too_long) {
            Line line{is_too_long ? "" : unread_.substr(0, end), is_too_long};
            unread_.erase(0, is_whole ? end + 1 : end);
            // A line that is too long is refused at once, and only once.
            if (!std::exchange(is_dropping_line_, !is_whole)) return line;
            continue;
        }
        if (input_has_ended_ || !wait_for_input()) break;
        std::array<char, 1 << 16> part{};
        const os::IoResult received = os::read_stdin(part);
        unread_.append(part.data(), received.bytes);
        input_has_ended_ = received.is_final();
        if (input_has_ended_) unread_ += '\n';
    }
    return std::nullopt;
}

void StdioStreams::write_line(std::string text) {
    text += '\n';
    const std::scoped_lock lock(writing_);
    for (std::string_view left = text; !left.empty() && wait_for_output();) {
        const os::IoResult written = os::write_stdout(left);
        left.remove_prefix(written.bytes);
        if (written.status == os::IoResult::Status::failed) output_has_failed_ = true;
    }
}

bool StdioStreams::should_stop() const {
    return is_interrupted_() || output_has_failed_ || os::stdout_is_closed();
}

bool StdioStreams::has_lost_output() const {
    return output_has_failed_ && !os::stdout_is_closed();
}

bool StdioStreams::wait_for_input() const {
    while (!should_stop()) {
        if (os::wait_for_stdin(stop_poll_interval)) return true;
    }
    return false;
}

bool StdioStreams::wait_for_output() const {
    while (!should_stop()) {
        if (os::wait_for_stdout(stop_poll_interval)) return true;
    }
    return false;
}

}  // namespace sandtable::mcp
