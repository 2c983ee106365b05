#pragma once

#include <optional>
#include <string>

#include "mcp/protocol/endpoint.hpp"

namespace sandtable::mcp {

/// What is known of a request before its body is read.
struct RequestHead {
    std::string method;
    std::string path;
    std::optional<std::string> host;
    std::optional<std::string> origin;
    std::optional<std::string> content_encoding;
    std::optional<std::string> content_length;
    bool is_form = false;
};

/// Why the request is none for the MCP endpoint, if it is not. `own_host` is welcome besides loopback.
[[nodiscard]] std::optional<Response> validate_request(const RequestHead& head, const std::string& own_host);

[[nodiscard]] Response body_too_large();

/// The token in an `Authorization` header of the Bearer scheme.
[[nodiscard]] std::optional<std::string> bearer_token_in(const std::optional<std::string>& authorization);

}  // namespace sandtable::mcp
