#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "sim/os/handle.hpp"

namespace sandtable::mcp {

/// One request to a host, on a connection of its own. So no connection is ever stale, nothing need be sent twice, and
/// the host sees the call abandoned when this is destroyed. cpp-httplib's client cannot connect without sending, nor be
/// stopped before it has.
class OneShotRequest {
public:
    /// Asked often while it waits.
    using GivesUp = std::function<bool()>;

    /// Empty if nothing listens there.
    [[nodiscard]] static std::optional<OneShotRequest> connect(const std::string& url, GivesUp gives_up);

    /// The body of the reply, whatever its status. Empty if it gave up, or the connection ended with no reply.
    [[nodiscard]] std::optional<std::string> send(std::string_view method,
                                                  const std::optional<std::string>& bearer_token,
                                                  std::string_view body) const;

private:
    OneShotRequest(Descriptor socket, GivesUp gives_up) : socket_(std::move(socket)), gives_up_(std::move(gives_up)) {}

    [[nodiscard]] bool wait_until_ready(short events) const;
    [[nodiscard]] bool write_all(std::string_view bytes) const;
    [[nodiscard]] std::optional<std::string> read_all() const;

    Descriptor socket_;
    GivesUp gives_up_;
};

}  // namespace sandtable::mcp
