#pragma once

#include <mutex>

#include "mcp/protocol/backend.hpp"

namespace sandtable::mcp {

/// The backend that runs the tools against the host in this process.
class HostBackend final : public Backend {
public:
    HostBackend(match::Host& host, ScreenshotService& screenshots, std::vector<Resource> resources)
        : host_(&host), screenshots_(&screenshots), listed_(resources), latest_(std::move(resources)) {}

    /// Replaces the resources' texts. The list of resources must stay the same.
    void update_resources(std::vector<Resource> resources);

    [[nodiscard]] std::string instructions() const override { return std::string(mcp::instructions()); }
    [[nodiscard]] const std::vector<Tool>& tools() const override { return all_tools(); }
    [[nodiscard]] const std::vector<Resource>& resources() const override { return listed_; }
    [[nodiscard]] std::expected<Json, RpcError> run(const Tool& tool, const Json& arguments,
                                                    Connection& connection) override;
    [[nodiscard]] std::string read(const Resource& resource, const Connection& connection) override;
    [[nodiscard]] bool disconnect_bridge(Connection& connection) override;

private:
    match::Host* host_;
    ScreenshotService* screenshots_;
    std::vector<Resource> listed_;
    std::mutex latest_mutex_;
    std::vector<Resource> latest_;
};

}  // namespace sandtable::mcp
