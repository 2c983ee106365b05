#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "sim/os/socket.hpp"

namespace sandtable::mcp {

/// Reads one HTTP request from a socket and writes the reply. It limits the bytes read, because cpp-httplib 0.11 reads
/// a line of any length.
class RequestStream {
public:
    static constexpr std::size_t max_head_bytes = 32 << 10;

    explicit RequestStream(const os::Socket& socket) : socket_(&socket) {}

    /// Negative if the client stalls or exceeds the limit.
    [[nodiscard]] std::ptrdiff_t read(char* bytes, std::size_t max_bytes);
    [[nodiscard]] std::ptrdiff_t write(std::string_view bytes) const;
    [[nodiscard]] bool wait_to_read() const;
    [[nodiscard]] bool wait_to_write() const;

    /// Call this once the head has been read, to set the limit for the body.
    void allow(std::size_t count) { allowance_ = count; }
    [[nodiscard]] bool has_overflowed() const { return has_overflowed_; }
    [[nodiscard]] const os::Socket& socket() const { return *socket_; }

private:
    const os::Socket* socket_;
    std::size_t allowance_ = max_head_bytes;
    bool has_overflowed_ = false;
    std::array<char, 16 << 10> buffer_{};
    std::string_view unread_;
};

}  // namespace sandtable::mcp
