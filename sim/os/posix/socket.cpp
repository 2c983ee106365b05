#include "sim/os/socket.hpp"

#include <cerrno>
#include <memory>

#include <arpa/inet.h>
#include <fcntl.h>
#include <netdb.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "sim/os/posix/posix.hpp"

namespace sandtable::os {
namespace {

bool wait_for_events(NativeHandle socket, short events, std::chrono::nanoseconds timeout) {
    using Clock = std::chrono::steady_clock;
    const auto deadline = Clock::now() + timeout;
    pollfd watched{descriptor_of(socket), events, 0};
    for (;;) {
        const auto left_ms = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now()).count();
        if (left_ms <= 0) return false;
        const int ready = poll(&watched, 1, static_cast<int>(left_ms));
        if (ready >= 0 || errno != EINTR) return ready > 0;
    }
}

}  // namespace

Socket::Socket(NativeHandle native) : native_(native) {
#ifdef __APPLE__
    // There, `send` ignores MSG_DONTWAIT, and older versions also MSG_NOSIGNAL.
    const int on = 1;
    setsockopt(descriptor_of(native), SOL_SOCKET, SO_NOSIGPIPE, &on, sizeof on);
    fcntl(descriptor_of(native), F_SETFL, O_NONBLOCK);
#endif
}

Socket::~Socket() {
    if (native_) close(descriptor_of(*native_));
}

std::optional<Socket> Socket::start_connect(const std::string& host, int port) {
    addrinfo hints{};
    hints.ai_socktype = SOCK_STREAM;
    addrinfo* first = nullptr;
    if (getaddrinfo(host.c_str(), std::to_string(port).c_str(), &hints, &first) != 0) return std::nullopt;
    const std::unique_ptr<addrinfo, void (*)(addrinfo*)> addresses(first, freeaddrinfo);

    const int descriptor = socket(first->ai_family, SOCK_STREAM, 0);
    if (descriptor < 0) return std::nullopt;
    Socket connection(descriptor);
    if (fcntl(descriptor, F_SETFL, O_NONBLOCK) != 0) return std::nullopt;
    if (connect(descriptor, first->ai_addr, first->ai_addrlen) != 0 && errno != EINPROGRESS) return std::nullopt;
    return connection;
}

bool Socket::connect_succeeded() const {
    int failure = 0;
    socklen_t size = sizeof failure;
    return getsockopt(descriptor_of(native()), SOL_SOCKET, SO_ERROR, &failure, &size) == 0 && failure == 0;
}

bool Socket::wait_readable(std::chrono::nanoseconds timeout) const {
    return wait_for_events(native(), POLLIN, timeout);
}

bool Socket::wait_writable(std::chrono::nanoseconds timeout) const {
    return wait_for_events(native(), POLLOUT, timeout);
}

IoResult Socket::receive(std::span<char> buffer) const {
    return transfer_of(recv(descriptor_of(native()), buffer.data(), buffer.size(), MSG_DONTWAIT));
}

IoResult Socket::send(std::string_view bytes) const {
    return transfer_of(::send(descriptor_of(native()), bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT));
}

bool Socket::peer_has_closed() const {
    char next = 0;
    return transfer_of(recv(descriptor_of(native()), &next, 1, MSG_PEEK | MSG_DONTWAIT)).is_final();
}

void Socket::shut_down_sending() const {
    shutdown(descriptor_of(native()), SHUT_WR);
}

void Socket::shut_down() const {
    shutdown(descriptor_of(native()), SHUT_RDWR);
}

void allow_quick_rebind(NativeHandle listener) {
    const int on = 1;
    setsockopt(descriptor_of(listener), SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
}

void set_listen_backlog(NativeHandle listener, int backlog) {
    listen(descriptor_of(listener), backlog);
}

std::error_code last_listen_error(const std::string& /*host*/, int /*port*/) {
    return last_error();
}

void clear_socket_error() {
    errno = 0;
}

bool is_ipv4_address(const std::string& text) {
    in_addr address{};
    return inet_pton(AF_INET, text.c_str(), &address) == 1;
}

}  // namespace sandtable::os
