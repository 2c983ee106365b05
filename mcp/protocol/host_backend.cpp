#include "mcp/protocol/host_backend.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

namespace sandtable::mcp {

std::expected<Json, RpcError> HostBackend::run(const Tool& tool, const Json& arguments, Connection& connection) {
    return tool_result(call_tool(tool, arguments, Doorkeeper(*host_, *screen_, connection)));
}

void HostBackend::describe(std::shared_ptr<const battle::Rulebook> rules) {
    const std::scoped_lock lock(rules_mutex_);
    rules_ = std::move(rules);
}

std::string HostBackend::read(const Resource& resource, const Connection& /*connection*/) {
    std::unique_lock lock(rules_mutex_);
    const auto rules = rules_;
    lock.unlock();
    const std::vector<Resource> fresh = rule_resources(*rules);
    return std::ranges::find(fresh, resource.uri, &Resource::uri)->markdown;
}

bool HostBackend::see_bridge_out(Connection& connection) {
    return Doorkeeper(*host_, *screen_, connection).see_bridge_out();
}

}  // namespace sandtable::mcp
