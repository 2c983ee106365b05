#include "mcp/http/request_stream.hpp"

#include <algorithm>
#include <chrono>

namespace sandtable::mcp {
namespace {

/// The timeout of each read or write within a request.
constexpr std::chrono::seconds stall_timeout{5};

}  // namespace

bool RequestStream::wait_to_read() const {
    return !unread_.empty() || socket_->wait_readable(stall_timeout);
}

bool RequestStream::wait_to_write() const {
    return socket_->wait_writable(stall_timeout);
}

std::ptrdiff_t RequestStream::read(char* bytes, std::size_t max_bytes) {
    has_overflowed_ = allowance_ == 0;
    if (has_overflowed_) return -1;
    if (unread_.empty()) {
        // The bytes have usually arrived, so trying first saves a system call.
        os::IoResult received = socket_->receive(buffer_);
        if (received.status == os::IoResult::Status::try_again && wait_to_read()) received = socket_->receive(buffer_);
        if (received.bytes == 0) return received.status == os::IoResult::Status::end_of_stream ? 0 : -1;
        unread_ = {buffer_.data(), received.bytes};
    }
    const std::size_t count = unread_.copy(bytes, std::min(max_bytes, allowance_));
    unread_.remove_prefix(count);
    allowance_ -= count;
    return static_cast<std::ptrdiff_t>(count);
}

std::ptrdiff_t RequestStream::write(std::string_view bytes) const {
    for (std::string_view rest = bytes; !rest.empty();) {
        const os::IoResult sent = socket_->send(rest);
        if (sent.is_final() || (sent.bytes == 0 && !wait_to_write())) return -1;
        rest.remove_prefix(sent.bytes);
    }
    return std::ssize(bytes);
}

}  // namespace sandtable::mcp
