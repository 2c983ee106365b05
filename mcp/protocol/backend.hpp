#pragma once

#include <expected>
#include <optional>
#include <string>
#include <vector>

#include "mcp/prompts/prompts.hpp"
#include "mcp/tools/common/resource.hpp"
#include "mcp/tools/common/tool.hpp"

namespace sandtable::mcp {

/// A JSON-RPC error, before it is encoded.
struct RpcError {
    int code = 0;
    std::string message;
    /// The resource that was not found.
    std::optional<std::string> uri = std::nullopt;
};

/// What an `Endpoint` passes its requests to: the host itself, or a bridge to the host. Called from many threads at
/// once.
class Backend {
public:
    virtual ~Backend() = default;

    [[nodiscard]] virtual std::string instructions() const = 0;
    /// The tools that `tools/list` returns. The rest of `all_tools` can still be called.
    [[nodiscard]] virtual const std::vector<Tool>& tools() const = 0;
    [[nodiscard]] virtual const std::vector<Resource>& resources() const = 0;

    /// The result of `tools/call`.
    [[nodiscard]] virtual std::expected<Json, RpcError> run(const Tool& tool, const Json& arguments,
                                                            Connection& connection) = 0;
    /// The Markdown of one of `resources`.
    [[nodiscard]] virtual std::string read(const Resource& resource, const Connection& /*connection*/) {
        return resource.markdown;
    }

    /// Called when a client gives its name.
    virtual void set_client_name(const std::string& /*client_name*/) {}
    /// See `Authenticator::disconnect_bridge`.
    [[nodiscard]] virtual bool disconnect_bridge(Connection& /*connection*/) { return false; }
};

/// A tool's reply, as the result of `tools/call`.
[[nodiscard]] Json tool_result(const ToolReply& reply);

}  // namespace sandtable::mcp
