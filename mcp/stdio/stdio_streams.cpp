#include "mcp/stdio/stdio_streams.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>

#include <poll.h>
#include <unistd.h>

#include "sim/core/text.hpp"
#include "sim/os/files.hpp"

namespace sandtable::mcp {
namespace {

constexpr int between_checks_ms = 200;
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

bool may_try_again() {
    return errno == EAGAIN || errno == EINTR;
}

}  // namespace

std::optional<StdioStreams::Line> StdioStreams::read_line() {
    while (auto line = next_line()) {
        if (line->text.starts_with(byte_order_mark)) line->text.erase(0, byte_order_mark.size());
        if (line->is_too_long || !trimmed(line->text).empty()) return line;
    }
    return std::nullopt;
}

std::optional<StdioStreams::Line> StdioStreams::next_line() {
    while (!is_cut_off()) {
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
        if (input_has_ended_ || !wait_until_ready(STDIN_FILENO, POLLIN)) break;
        std::array<char, 1 << 16> part{};
        const auto count = read(STDIN_FILENO, part.data(), part.size());
        if (count > 0) unread_.append(part.data(), static_cast<std::size_t>(count));
        input_has_ended_ = count == 0 || (count < 0 && !may_try_again());
        if (input_has_ended_) unread_ += '\n';
    }
    return std::nullopt;
}

void StdioStreams::write_line(std::string text) {
    text += '\n';
    const std::scoped_lock lock(writing_);
    for (std::string_view left = text; !left.empty() && wait_until_ready(STDOUT_FILENO, POLLOUT);) {
        // No more than a pipe with any room takes without blocking.
        const auto written = write(STDOUT_FILENO, left.data(), std::min<std::size_t>(left.size(), PIPE_BUF));
        if (written > 0) left.remove_prefix(static_cast<std::size_t>(written));
        if (written < 0 && !may_try_again()) output_has_failed_ = true;
    }
}

bool StdioStreams::is_cut_off() const {
    // With no events asked for, only a hang-up or an error is reported.
    pollfd output{STDOUT_FILENO, 0, 0};
    return is_interrupted_() || output_has_failed_ || poll(&output, 1, 0) > 0;
}

bool StdioStreams::wait_until_ready(int descriptor, short events) const {
    pollfd watched{descriptor, events, 0};
    while (!is_cut_off()) {
        if (poll(&watched, 1, between_checks_ms) > 0) return true;
    }
    return false;
}

}  // namespace sandtable::mcp
