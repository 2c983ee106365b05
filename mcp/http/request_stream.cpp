#include "mcp/http/request_stream.hpp"

#include <algorithm>
#include <cerrno>

#include <poll.h>
#include <sys/socket.h>

namespace sandtable::mcp {
namespace {

/// For each read or write within a request.
constexpr int stall_timeout_ms = 5000;

bool becomes_ready(int socket, short events) {
    pollfd watched{socket, events, 0};
    for (;;) {
        const int ready = poll(&watched, 1, stall_timeout_ms);
        if (ready >= 0 || errno != EINTR) return ready > 0;
    }
}

}  // namespace

bool RequestStream::wait_to_read() const {
    return !unread_.empty() || becomes_ready(socket_, POLLIN);
}

bool RequestStream::wait_to_write() const {
    return becomes_ready(socket_, POLLOUT);
}

ssize_t RequestStream::read(char* bytes, std::size_t most) {
    has_overflowed_ = allowance_ == 0;
    if (has_overflowed_ || !wait_to_read()) return -1;
    if (unread_.empty()) {
        const ssize_t received = recv(socket_, buffer_.data(), buffer_.size(), MSG_DONTWAIT);
        if (received <= 0) return received;
        unread_ = {buffer_.data(), static_cast<std::size_t>(received)};
    }
    const std::size_t count = unread_.copy(bytes, std::min(most, allowance_));
    unread_.remove_prefix(count);
    allowance_ -= count;
    return static_cast<ssize_t>(count);
}

ssize_t RequestStream::write(std::string_view bytes) const {
    for (std::string_view rest = bytes; !rest.empty();) {
        const ssize_t sent = ::send(socket_, rest.data(), rest.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
        if (sent < 0 && (errno != EAGAIN || !wait_to_write())) return -1;
        if (sent > 0) rest.remove_prefix(static_cast<std::size_t>(sent));
    }
    return static_cast<ssize_t>(bytes.size());
}

}  // namespace sandtable::mcp
