#pragma once

#include <chrono>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include "sim/os/handle.hpp"
#include "sim/os/io_result.hpp"

namespace sandtable::os {

/// Owns a TCP connection. Only the `wait_` functions block.
class Socket {
public:
    /// Takes ownership of a socket that a library has accepted.
    explicit Socket(NativeHandle native);
    Socket(Socket&& other) noexcept : native_(std::exchange(other.native_, std::nullopt)) {}
    Socket& operator=(Socket&&) = delete;
    ~Socket();

    /// Starts to connect to the host's first address. Once the socket is writable, `connect_succeeded` has the outcome.
    [[nodiscard]] static std::optional<Socket> start_connect(const std::string& host, int port);
    [[nodiscard]] bool connect_succeeded() const;

    /// Also true if the socket has been closed or shut down. Always false for a timeout of zero or less.
    [[nodiscard]] bool wait_readable(std::chrono::nanoseconds timeout) const;
    [[nodiscard]] bool wait_writable(std::chrono::nanoseconds timeout) const;

    [[nodiscard]] IoResult receive(std::span<char> buffer) const;
    [[nodiscard]] IoResult send(std::string_view bytes) const;
    /// Whether the peer has closed its end. No bytes are consumed.
    [[nodiscard]] bool peer_has_closed() const;

    /// Tells the peer that no more bytes will come. Receiving still works.
    void shut_down_sending() const;
    /// Ends both directions, and wakes any other thread that is waiting on the socket.
    void shut_down() const;

    [[nodiscard]] NativeHandle native() const { return *native_; }

private:
    /// Empty after a move.
    std::optional<NativeHandle> native_;
};

/// Lets a listening socket take a port that was closed a moment ago, but not a port that another program listens on.
void allow_quick_rebind(NativeHandle listener);
/// Sets how many connections may wait to be accepted.
void set_listen_backlog(NativeHandle listener, int backlog);

/// Why this thread has just failed to listen there, for a library that reports only that it failed. No error if there
/// is no such address, provided that `clear_socket_error` was called before.
[[nodiscard]] std::error_code last_listen_error(const std::string& host, int port);
void clear_socket_error();

/// Whether `text` is an IPv4 address in dotted decimal.
[[nodiscard]] bool is_ipv4_address(const std::string& text);

}  // namespace sandtable::os
