#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sim/core/result.hpp"

namespace sandtable::mcp {

inline constexpr int default_port = 7420;
inline constexpr std::string_view endpoint_path = "/mcp";

/// The address and port that the HTTP server listens on.
struct ListenOptions {
    /// Never `localhost`, which some clients resolve to `::1` alone.
    std::string bind = "127.0.0.1";
    /// 0 takes a free port.
    int port = default_port;
    /// The URL that other machines use, after `checked_public_url`.
    std::optional<std::string> public_url;
};

/// The host in a URL, an `Origin` or a `Host` header: in lower case, with no port and no brackets.
[[nodiscard]] std::string host_in(std::string_view address);
/// The port in a URL from `local_url`, or 0.
[[nodiscard]] int port_in(std::string_view url);
[[nodiscard]] bool is_loopback(std::string_view host);

/// The URL with `/mcp` added if it has no path. The URL goes into shell commands, so only plain characters are allowed.
[[nodiscard]] Result<std::string> checked_public_url(std::string_view url);

/// The URL at which a client on this machine reaches a server that listens on `bind`.
[[nodiscard]] std::string local_url(const std::string& bind, int port);

}  // namespace sandtable::mcp
