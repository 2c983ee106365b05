#include "mcp/http/sockets.hpp"

#include <array>
#include <cerrno>
#include <optional>

#include <netdb.h>
#include <sys/select.h>
#include <sys/socket.h>

namespace sandtable::mcp {
namespace {

/// The server's limit on connections keeps its descriptors below this.
constexpr int descriptors = FD_SETSIZE;

struct End {
    std::string address;
    std::string port;
};

std::optional<End> end_of(int descriptor, decltype(getsockname) query) {
    sockaddr_storage storage{};
    auto* address = reinterpret_cast<sockaddr*>(&storage);
    socklen_t size = sizeof storage;
    if (query(descriptor, address, &size) != 0) return std::nullopt;
    std::array<char, NI_MAXHOST> host{};
    std::array<char, NI_MAXSERV> port{};
    if (getnameinfo(address, size, host.data(), host.size(), port.data(), port.size(),
                    NI_NUMERICHOST | NI_NUMERICSERV) != 0)
        return std::nullopt;
    return End{host.data(), port.data()};
}

bool is_on_port(int descriptor, int local_port) {
    const auto local = end_of(descriptor, getsockname);
    return local && local->port == std::to_string(local_port);
}

}  // namespace

void stop_reading_from_clients(int local_port) {
    for (int descriptor = 0; descriptor < descriptors; ++descriptor) {
        if (is_on_port(descriptor, local_port) && end_of(descriptor, getpeername)) shutdown(descriptor, SHUT_RD);
    }
}

bool has_hung_up(int local_port, const std::string& remote_address, int remote_port) {
    for (int descriptor = 0; descriptor < descriptors; ++descriptor) {
        const auto remote = end_of(descriptor, getpeername);
        if (!remote || remote->port != std::to_string(remote_port) || remote->address != remote_address ||
            !is_on_port(descriptor, local_port))
            continue;
        char next = 0;
        const auto received = recv(descriptor, &next, 1, MSG_PEEK | MSG_DONTWAIT);
        return received == 0 || (received < 0 && errno != EAGAIN && errno != EINTR);
    }
    // A connection that was reset has no peer.
    return true;
}

}  // namespace sandtable::mcp
