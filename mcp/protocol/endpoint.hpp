#pragma once

#include <functional>
#include <optional>
#include <string>

#include "mcp/protocol/rpc_methods.hpp"
#include "mcp/protocol/running_calls.hpp"
#include "mcp/protocol/session_table.hpp"

namespace sandtable::mcp {

/// One message from a client, with the HTTP headers that MCP defines.
struct Request {
    std::string body;
    std::optional<std::string> protocol_version = std::nullopt;
    std::optional<std::string> session_id = std::nullopt;
    std::optional<std::string> method = std::nullopt;
    std::optional<std::string> name = std::nullopt;
    std::optional<std::string> bearer_token = std::nullopt;
    std::function<bool()> has_hung_up = [] { return false; };
    /// False on stdio, which has no headers to compare with the body.
    bool has_headers = true;
};

/// The endpoint's answer to one message, with its HTTP status.
struct Response {
    int status = 200;
    /// JSON, or empty.
    std::string body = {};
    std::optional<std::string> new_session_id = std::nullopt;
};

/// A JSON-RPC error.
[[nodiscard]] Response failure(int status, const Json& id, const RpcError& error);
/// A refusal that comes before any JSON-RPC request has been read.
[[nodiscard]] Response transport_error(int status, const std::string& message);

/// Implements MCP's session-based and stateless revisions, independently of the transport. Thread-safe.
class Endpoint {
public:
    explicit Endpoint(Backend& backend) : backend_(&backend), methods_(backend) {}

    [[nodiscard]] Response post(const Request& request);
    /// Handles a DELETE, which ends an MCP session or, with a bridge token, detaches a bridge that is closing.
    [[nodiscard]] Response handle_delete(const std::optional<std::string>& session_id,
                                         const std::optional<std::string>& bearer_token);

private:
    [[nodiscard]] Response answer(const Request& request, const Json& message);
    [[nodiscard]] Response answer_batch(const Request& request, const Json& messages);
    [[nodiscard]] Response handle_notification(const Request& request, const Json& notification);
    [[nodiscard]] Response answer_in_session(const Request& request, const RpcRequest& message);
    [[nodiscard]] Response answer_statelessly(const Request& request, const RpcRequest& message) const;
    void set_client_name(const Json& client_info) const;

    Backend* backend_;
    RpcMethods methods_;
    SessionTable sessions_;
    RunningCalls running_calls_;
};

}  // namespace sandtable::mcp
