#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "sim/os/socket.hpp"

namespace sandtable::mcp {

/// One HTTP request on its own connection. So no connection is ever stale, nothing has to be sent twice, and the host
/// sees that the call was abandoned when this object is destroyed. cpp-httplib's client does not fit: it cannot connect
/// without sending, and cannot be stopped before it has connected.
class OneShotRequest {
public:
    /// Polled during every wait. True ends the wait.
    using ShouldAbort = std::function<bool()>;

    /// Empty if nothing listens at `url`.
    [[nodiscard]] static std::optional<OneShotRequest> connect(const std::string& url, ShouldAbort should_abort);

    /// The body of the reply, whatever its status. Empty if aborted, or if the connection ended with no reply.
    [[nodiscard]] std::optional<std::string> send(std::string_view method,
                                                  const std::optional<std::string>& bearer_token,
                                                  std::string_view body) const;

private:
    OneShotRequest(os::Socket socket, ShouldAbort should_abort)
        : socket_(std::move(socket)), should_abort_(std::move(should_abort)) {}

    [[nodiscard]] bool wait_readable() const;
    [[nodiscard]] bool wait_writable() const;
    [[nodiscard]] bool write_all(std::string_view bytes) const;
    [[nodiscard]] std::optional<std::string> read_all() const;

    os::Socket socket_;
    ShouldAbort should_abort_;
};

}  // namespace sandtable::mcp
