#include "sim/os/socket.hpp"

#include <algorithm>
#include <memory>

#include <winsock2.h>
#include <ws2tcpip.h>

namespace sandtable::os {
namespace {

SOCKET socket_of(NativeHandle native) {
    return static_cast<SOCKET>(native);
}

void start_winsock() {
    static WSADATA details;
    [[maybe_unused]] static const int once = WSAStartup(MAKEWORD(2, 2), &details);
}

using Addresses = std::unique_ptr<addrinfo, decltype(&freeaddrinfo)>;

/// Null if the host has none.
Addresses addresses_of(const std::string& host, int port) {
    start_winsock();
    addrinfo hints{};
    hints.ai_socktype = SOCK_STREAM;
    addrinfo* first = nullptr;
    const bool is_found = getaddrinfo(host.c_str(), std::to_string(port).c_str(), &hints, &first) == 0;
    return {is_found ? first : nullptr, freeaddrinfo};
}

int socket_transfer_size(std::size_t bytes) {
    return static_cast<int>(std::min<std::size_t>(bytes, 1 << 20));
}

/// Interprets the return value of `recv` or `send`.
IoResult socket_transfer_of(int count) {
    if (count > 0) return {IoResult::Status::ok, static_cast<std::size_t>(count)};
    if (count == 0) return {IoResult::Status::end_of_stream};
    return {WSAGetLastError() == WSAEWOULDBLOCK ? IoResult::Status::try_again : IoResult::Status::failed};
}

enum class SocketEvent : std::uint8_t { readable, writable };

bool is_shut_down(SOCKET socket) {
    char next = 0;
    return recv(socket, &next, 1, MSG_PEEK) < 0 && WSAGetLastError() == WSAESHUTDOWN;
}

/// Uses `select`, because `WSAPoll` in older versions of Windows misses a refused connection.
bool wait_for_event(SOCKET socket, SocketEvent event, std::chrono::nanoseconds timeout) {
    using Clock = std::chrono::steady_clock;
    // Another thread's `shutdown` does not wake `select`, so the wait pauses to look for one.
    constexpr std::chrono::microseconds max_wait(100'000);
    const auto deadline = Clock::now() + timeout;
    for (;;) {
        const auto left = std::chrono::ceil<std::chrono::microseconds>(deadline - Clock::now());
        if (left.count() <= 0) return false;
        fd_set ready{1, {socket}};
        fd_set failed = ready;
        const timeval limit{0, static_cast<long>(std::min(left, max_wait).count())};
        const int count = event == SocketEvent::readable ? select(0, &ready, nullptr, nullptr, &limit)
                                                         : select(0, nullptr, &ready, &failed, &limit);
        if (count != 0 || is_shut_down(socket)) return true;
    }
}

}  // namespace

Socket::Socket(NativeHandle native) : native_(native) {
    u_long on = 1;
    ioctlsocket(socket_of(native), static_cast<long>(FIONBIO), &on);
}

Socket::~Socket() {
    if (native_) closesocket(socket_of(*native_));
}

std::optional<Socket> Socket::start_connect(const std::string& host, int port) {
    const Addresses first = addresses_of(host, port);
    if (!first) return std::nullopt;
    const SOCKET opened = socket(first->ai_family, SOCK_STREAM, 0);
    if (opened == INVALID_SOCKET) return std::nullopt;
    Socket connection(static_cast<NativeHandle>(opened));
    if (connect(opened, first->ai_addr, static_cast<int>(first->ai_addrlen)) != 0 &&
        WSAGetLastError() != WSAEWOULDBLOCK)
        return std::nullopt;
    return connection;
}

bool Socket::connect_succeeded() const {
    int failure = 0;
    int size = sizeof failure;
    return getsockopt(socket_of(native()), SOL_SOCKET, SO_ERROR, reinterpret_cast<char*>(&failure), &size) == 0 &&
           failure == 0;
}

bool Socket::wait_readable(std::chrono::nanoseconds timeout) const {
    return wait_for_event(socket_of(native()), SocketEvent::readable, timeout);
}

bool Socket::wait_writable(std::chrono::nanoseconds timeout) const {
    return wait_for_event(socket_of(native()), SocketEvent::writable, timeout);
}

IoResult Socket::receive(std::span<char> buffer) const {
    return socket_transfer_of(recv(socket_of(native()), buffer.data(), socket_transfer_size(buffer.size()), 0));
}

IoResult Socket::send(std::string_view bytes) const {
    return socket_transfer_of(::send(socket_of(native()), bytes.data(), socket_transfer_size(bytes.size()), 0));
}

bool Socket::peer_has_closed() const {
    char next = 0;
    return socket_transfer_of(recv(socket_of(native()), &next, 1, MSG_PEEK)).is_final();
}

void Socket::shut_down_sending() const {
    shutdown(socket_of(native()), SD_SEND);
}

void Socket::shut_down() const {
    shutdown(socket_of(native()), SD_BOTH);
}

void allow_quick_rebind(NativeHandle listener) {
    // Windows allows a quick rebind anyway. Its SO_REUSEADDR would take a port that another program listens on.
    const BOOL on = TRUE;
    setsockopt(socket_of(listener), SOL_SOCKET, SO_EXCLUSIVEADDRUSE, reinterpret_cast<const char*>(&on), sizeof on);
}

void set_listen_backlog(NativeHandle listener, int backlog) {
    listen(socket_of(listener), backlog);
}

std::error_code last_listen_error(const std::string& host, int port) {
    // The calls with which the library cleans up may have reset the error, so the attempt is made again.
    const Addresses address = addresses_of(host, port);
    if (!address) return {};
    const SOCKET opened = socket(address->ai_family, SOCK_STREAM, 0);
    if (opened == INVALID_SOCKET) return {WSAGetLastError(), std::system_category()};
    const Socket probe(static_cast<NativeHandle>(opened));
    allow_quick_rebind(probe.native());
    const int cause =
        bind(opened, address->ai_addr, static_cast<int>(address->ai_addrlen)) == 0 ? 0 : WSAGetLastError();
    return cause == WSAEADDRINUSE ? make_error_code(std::errc::address_in_use)
                                  : std::error_code(cause, std::system_category());
}

void clear_socket_error() {
    WSASetLastError(0);
}

bool is_ipv4_address(const std::string& text) {
    in_addr address{};
    return inet_pton(AF_INET, text.c_str(), &address) == 1;
}

}  // namespace sandtable::os
