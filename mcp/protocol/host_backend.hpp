#pragma once

#include <memory>
#include <mutex>

#include "mcp/protocol/backend.hpp"

namespace sandtable::mcp {

/// Runs the tools in this process.
class HostBackend final : public Backend {
public:
    HostBackend(match::Host& host, Screen& screen, std::shared_ptr<const battle::Rulebook> rules)
        : host_(&host), screen_(&screen), resources_(rule_resources(*rules)), rules_(std::move(rules)) {}

    /// From now on the resources give these rules.
    void describe(std::shared_ptr<const battle::Rulebook> rules);

    [[nodiscard]] std::string instructions() const override { return std::string(mcp::instructions()); }
    [[nodiscard]] const std::vector<Tool>& tools() const override { return all_tools(); }
    [[nodiscard]] const std::vector<Resource>& resources() const override { return resources_; }
    [[nodiscard]] std::expected<Json, RpcError> run(const Tool& tool, const Json& arguments,
                                                    Connection& connection) override;
    [[nodiscard]] std::string read(const Resource& resource, const Connection& connection) override;
    [[nodiscard]] bool see_bridge_out(Connection& connection) override;

private:
    match::Host* host_;
    Screen* screen_;
    std::vector<Resource> resources_;
    std::mutex rules_mutex_;
    std::shared_ptr<const battle::Rulebook> rules_;
};

}  // namespace sandtable::mcp
