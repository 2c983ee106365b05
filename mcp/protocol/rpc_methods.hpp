#pragma once

#include <expected>
#include <optional>
#include <string>

#include "mcp/protocol/backend.hpp"

namespace sandtable::mcp {

namespace rpc {
inline constexpr int parse_error = -32700;
inline constexpr int invalid_request = -32600;
inline constexpr int method_not_found = -32601;
inline constexpr int invalid_params = -32602;
inline constexpr int internal_error = -32603;
inline constexpr int resource_not_found = -32002;
inline constexpr int header_mismatch = -32020;
inline constexpr int unsupported_version = -32022;
/// Sandtable's own code, and so outside the range that JSON-RPC reserves.
inline constexpr int busy = 429;
}  // namespace rpc

/// The parts of a JSON-RPC request. Its references point into the parsed body.
struct RpcRequest {
    const Json& id;
    std::string method;
    const Json& params;

    /// The parameter of that name, if it is a string.
    [[nodiscard]] std::optional<std::string> text(const char* name) const;
};

/// Handles the JSON-RPC methods that are the same in every revision: tools, resources and prompts.
class RpcMethods {
public:
    explicit RpcMethods(Backend& backend) : backend_(&backend) {}

    [[nodiscard]] std::expected<Json, RpcError> call(const RpcRequest& message, Connection& connection) const;

    [[nodiscard]] Json capabilities_and_instructions() const;
    [[nodiscard]] static Json server_info();

private:
    [[nodiscard]] std::expected<Json, RpcError> run_tool(const RpcRequest& message, Connection& connection) const;
    [[nodiscard]] std::expected<Json, RpcError> read_resource(const RpcRequest& message,
                                                              const Connection& connection) const;
    [[nodiscard]] Json list_resources() const;

    Backend* backend_;
};

}  // namespace sandtable::mcp
