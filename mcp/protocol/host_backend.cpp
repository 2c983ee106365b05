#include "mcp/protocol/host_backend.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

namespace sandtable::mcp {

std::expected<Json, RpcError> HostBackend::run(const Tool& tool, const Json& arguments, Connection& connection) {
    return tool_result(call_tool(tool, arguments, Authenticator(*host_, *screenshots_, connection)));
}

void HostBackend::update_resources(std::vector<Resource> resources) {
    const std::scoped_lock lock(latest_mutex_);
    latest_ = std::move(resources);
}

std::string HostBackend::read(const Resource& resource, const Connection& /*connection*/) {
    const std::scoped_lock lock(latest_mutex_);
    return std::ranges::find(latest_, resource.uri, &Resource::uri)->markdown;
}

bool HostBackend::disconnect_bridge(Connection& connection) {
    return Authenticator(*host_, *screenshots_, connection).disconnect_bridge();
}

}  // namespace sandtable::mcp
