#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sim/core/result.hpp"

namespace sandtable::mcp {

inline constexpr int default_port = 7420;
inline constexpr std::string_view endpoint_path = "/mcp";

struct ListenOptions {
    /// Never `localhost`, which some clients resolve to `::1` alone.
    std::string bind = "127.0.0.1";
    /// 0 takes a free one.
    int port = default_port;
    /// As `checked_public_url` gives it.
    std::optional<std::string> public_url;
};

/// The host in a URL, an `Origin` or a `Host` header: in lower case, with no port and no brackets.
[[nodiscard]] std::string host_in(std::string_view address);
/// The port in a URL from `local_url`, or 0.
[[nodiscard]] int port_in(std::string_view url);
[[nodiscard]] bool is_loopback(std::string_view host);

/// The URL with `/mcp` added if it has no path. It goes into shell commands, so only plain characters pass.
[[nodiscard]] Result<std::string> checked_public_url(std::string_view url);

/// Where a client on this machine finds a server that listens on `bind`.
[[nodiscard]] std::string local_url(const std::string& bind, int port);

}  // namespace sandtable::mcp
