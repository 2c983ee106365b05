#include "mcp/protocol/host_backend.hpp"

#include <nlohmann/json.hpp>

namespace sandtable::mcp {

std::expected<Json, RpcError> HostBackend::run(const Tool& tool, const Json& arguments, Connection& connection) {
    return tool_result(call_tool(tool, arguments, Doorkeeper(*host_, *screen_, connection)));
}

bool HostBackend::see_bridge_out(Connection& connection) {
    return Doorkeeper(*host_, *screen_, connection).see_bridge_out();
}

}  // namespace sandtable::mcp
