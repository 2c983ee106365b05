#include "mcp/http/one_shot_request.hpp"

#include <array>
#include <cerrno>
#include <memory>

#include <fcntl.h>
#include <fmt/format.h>
#include <netdb.h>
#include <poll.h>
#include <sys/socket.h>

#include "mcp/http/address.hpp"

namespace sandtable::mcp {
namespace {

constexpr int between_checks_ms = 50;
/// Far more than the largest screenshot.
constexpr std::size_t largest_reply = 64 << 20;

bool may_try_again() {
    return errno == EAGAIN || errno == EINTR;
}

}  // namespace

std::optional<OneShotRequest> OneShotRequest::connect(const std::string& url, GivesUp gives_up) {
    addrinfo wanted{};
    wanted.ai_socktype = SOCK_STREAM;
    addrinfo* first = nullptr;
    if (getaddrinfo(host_in(url).c_str(), std::to_string(port_in(url)).c_str(), &wanted, &first) != 0)
        return std::nullopt;
    const std::unique_ptr<addrinfo, void (*)(addrinfo*)> addresses(first, freeaddrinfo);
    // The first, as the server takes it.
    OneShotRequest errand(Descriptor(socket(first->ai_family, SOCK_STREAM, 0)), std::move(gives_up));
    const int number = errand.socket_.number();
    if (fcntl(number, F_SETFL, O_NONBLOCK) != 0) return std::nullopt;
    if (::connect(number, first->ai_addr, first->ai_addrlen) != 0 && errno != EINPROGRESS) return std::nullopt;
    int failure = 0;
    socklen_t size = sizeof failure;
    if (!errand.wait_until_ready(POLLOUT) || getsockopt(number, SOL_SOCKET, SO_ERROR, &failure, &size) != 0 ||
        failure != 0)
        return std::nullopt;
    return errand;
}

std::optional<std::string> OneShotRequest::send(std::string_view method, const std::optional<std::string>& bearer_token,
                                                std::string_view body) const {
    // In HTTP/1.0 a reply is never in chunks, and ends with the connection. A loopback Host is welcome on any address.
    const std::string request = fmt::format(
        "{} {} HTTP/1.0\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\nContent-Length: {}\r\n{}\r\n{}", method,
        endpoint_path, body.size(), bearer_token ? fmt::format("Authorization: Bearer {}\r\n", *bearer_token) : "",
        body);
    const auto reply = write_all(request) ? read_all() : std::nullopt;
    constexpr std::string_view end_of_head = "\r\n\r\n";
    if (!reply || !reply->contains(end_of_head)) return std::nullopt;
    return reply->substr(reply->find(end_of_head) + end_of_head.size());
}

bool OneShotRequest::wait_until_ready(short events) const {
    pollfd watched{socket_.number(), events, 0};
    while (!gives_up_()) {
        if (poll(&watched, 1, between_checks_ms) > 0) return true;
    }
    return false;
}

bool OneShotRequest::write_all(std::string_view bytes) const {
    while (!bytes.empty() && wait_until_ready(POLLOUT)) {
        const auto sent = ::send(socket_.number(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (sent < 0 && !may_try_again()) return false;
        if (sent > 0) bytes.remove_prefix(static_cast<std::size_t>(sent));
    }
    return bytes.empty();
}

std::optional<std::string> OneShotRequest::read_all() const {
    std::string bytes;
    std::array<char, 1 << 16> part{};
    while (bytes.size() <= largest_reply && wait_until_ready(POLLIN)) {
        const auto received = recv(socket_.number(), part.data(), part.size(), 0);
        if (received == 0 || (received < 0 && !may_try_again())) return bytes;
        if (received > 0) bytes.append(part.data(), static_cast<std::size_t>(received));
    }
    return std::nullopt;
}

}  // namespace sandtable::mcp
