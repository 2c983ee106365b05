#pragma once

#include <optional>
#include <string>

#include "mcp/protocol/endpoint.hpp"

namespace sandtable::mcp {

/// The parts of an HTTP request that are known before its body is read.
struct RequestHead {
    std::string method;
    std::string path;
    std::optional<std::string> host;
    std::optional<std::string> origin;
    std::optional<std::string> content_encoding;
    std::optional<std::string> content_length;
    bool is_form = false;
};

/// The error response, if no endpoint at `paths` may take the request. The allowed hosts are loopback and `own_host`.
[[nodiscard]] std::optional<Response> validate_request(const RequestHead& head, const Words& paths,
                                                       const std::string& own_host);

[[nodiscard]] Response body_too_large();

/// The token in an `Authorization` header of the Bearer scheme.
[[nodiscard]] std::optional<std::string> bearer_token_in(const std::optional<std::string>& authorization);

}  // namespace sandtable::mcp
