#include "mcp/http/one_shot_request.hpp"

#include <array>
#include <chrono>

#include <fmt/format.h>

#include "mcp/http/address.hpp"

namespace sandtable::mcp {
namespace {

constexpr std::chrono::milliseconds abort_poll_interval{50};
/// Far more than the largest screenshot.
constexpr std::size_t max_reply_bytes = 64 << 20;

}  // namespace

std::optional<OneShotRequest> OneShotRequest::connect(const std::string& url, ShouldAbort should_abort) {
    // The server also binds to the host's first address.
    auto socket = os::Socket::start_connect(host_in(url), port_in(url));
    if (!socket) return std::nullopt;
    OneShotRequest request(std::move(*socket), std::move(should_abort));
    if (!request.wait_writable() || !request.socket_.connect_succeeded()) return std::nullopt;
    return request;
}

std::optional<std::string> OneShotRequest::send(std::string_view method, const std::optional<std::string>& bearer_token,
                                                std::string_view body) const {
    // An HTTP/1.0 reply is never chunked, and ends with the connection. The server accepts a loopback Host header on
    // any address.
    const std::string request = fmt::format(
        "{} {} HTTP/1.0\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\nContent-Length: {}\r\n{}\r\n{}", method,
        endpoint_path, body.size(), bearer_token ? fmt::format("Authorization: Bearer {}\r\n", *bearer_token) : "",
        body);
    const auto reply = write_all(request) ? read_all() : std::nullopt;
    constexpr std::string_view end_of_head = "\r\n\r\n";
    if (!reply || !reply->contains(end_of_head)) return std::nullopt;
    return reply->substr(reply->find(end_of_head) + end_of_head.size());
}

bool OneShotRequest::wait_readable() const {
    while (!should_abort_()) {
        if (socket_.wait_readable(abort_poll_interval)) return true;
    }
    return false;
}

bool OneShotRequest::wait_writable() const {
    while (!should_abort_()) {
        if (socket_.wait_writable(abort_poll_interval)) return true;
    }
    return false;
}

bool OneShotRequest::write_all(std::string_view bytes) const {
    while (!bytes.empty() && wait_writable()) {
        const os::IoResult sent = socket_.send(bytes);
        if (sent.is_final()) return false;
        bytes.remove_prefix(sent.bytes);
    }
    return bytes.empty();
}

std::optional<std::string> OneShotRequest::read_all() const {
    std::string bytes;
    std::array<char, 1 << 16> buffer{};
    while (bytes.size() <= max_reply_bytes && wait_readable()) {
        const os::IoResult received = socket_.receive(buffer);
        if (received.is_final()) return bytes;
        bytes.append(buffer.data(), received.bytes);
    }
    return std::nullopt;
}

}  // namespace sandtable::mcp
