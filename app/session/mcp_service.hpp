#pragma once

#include <memory>

#include "mcp/http/bridge_key_file.hpp"
#include "mcp/http/server.hpp"
#include "mcp/protocol/endpoint.hpp"
#include "mcp/protocol/host_backend.hpp"

namespace sandtable::app {

/// A session's MCP endpoint: the HTTP server, and the key file through which a stdio bridge finds it.
class McpService {
public:
    McpService(match::Host& host, mcp::ScreenshotService& screenshots, std::vector<mcp::Resource> resources);

    /// Logs a warning if other machines can connect.
    [[nodiscard]] Result<> listen(const mcp::ListenOptions& options);
    /// Only valid after `listen`.
    [[nodiscard]] std::string url() const { return server_->url(); }
    void set_resources(std::vector<mcp::Resource> resources) { backend_.update_resources(std::move(resources)); }

    /// A sealed host writes no key, and only removes a stale one.
    void write_bridge_key();
    void remove_bridge_key() { key_file_.reset(); }

private:
    match::Host* host_;
    mcp::HostBackend backend_;
    mcp::Endpoint endpoint_;
    std::unique_ptr<mcp::HttpServer> server_;
    std::unique_ptr<mcp::BridgeKeyFile> key_file_;
};

}  // namespace sandtable::app
