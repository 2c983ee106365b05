#include "mcp/http/request_validation.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "mcp/http/address.hpp"
#include "sim/os/files.hpp"

namespace sandtable::mcp {

std::optional<Response> validate_request(const RequestHead& head, const Words& paths, const std::string& own_host) {
    // A web page can reach loopback through DNS rebinding, but it cannot forge these headers.
    const auto is_allowed = [&](const std::optional<std::string>& address) {
        if (!address) return true;
        const std::string host = host_in(*address);
        return is_loopback(host) || host == own_host;
    };
    if (!is_allowed(head.host) || !is_allowed(head.origin))
        return transport_error(403, "The Host or Origin is neither loopback nor that of the server's --public-url.");
    if (std::ranges::count(paths, head.path) == 0)
        return transport_error(
            404, fmt::format("Not found. The MCP endpoint is {}, and needs no OAuth.", join_words(paths)));
    if (head.method != "POST" && head.method != "DELETE")
        return transport_error(405, "POST JSON-RPC messages here. There is no event stream.");
    if (normalize_key(head.content_encoding.value_or("identity")) != "identity" || head.is_form)
        return transport_error(415, "Send the body as plain JSON, with no Content-Encoding.");
    if (parse_number(head.content_length.value_or("0")).value_or(0) > max_input_bytes) return body_too_large();
    return std::nullopt;
}

Response body_too_large() {
    return transport_error(413, "The body is larger than the limit of 1 MB.");
}

std::optional<std::string> bearer_token_in(const std::optional<std::string>& authorization) {
    const std::string value = authorization.value_or("");
    constexpr std::string_view scheme = "bearer";
    if (value.size() <= scheme.size() || normalize_key(value.substr(0, scheme.size())) != scheme) return std::nullopt;
    return std::string(trimmed(std::string_view(value).substr(scheme.size())));
}

}  // namespace sandtable::mcp
