#pragma once

#include <map>
#include <memory>

#include "mcp/http/bridge_key_file.hpp"
#include "mcp/http/server.hpp"
#include "mcp/protocol/endpoint.hpp"
#include "mcp/protocol/host_backend.hpp"
#include "mcp/protocol/player_backend.hpp"

namespace sandtable::app {

/// A session's MCP endpoints: the HTTP server, and the key file through which a stdio bridge finds it.
class McpService {
public:
    McpService(match::Host& host, mcp::ScreenshotService& screenshots, std::vector<mcp::Resource> resources);

    /// Logs a warning if other machines can connect.
    [[nodiscard]] Result<> listen(const mcp::ListenOptions& options);
    /// Only valid after `listen`.
    [[nodiscard]] std::string url() const { return server_->url(); }
    void set_resources(std::vector<mcp::Resource> resources) { backend_.update_resources(std::move(resources)); }
    /// What `/mcp` serves.
    [[nodiscard]] mcp::Backend& full_backend() { return backend_; }
    /// What `/mcp/GAME` serves, for a player in this process. It needs no `listen`. `game` must be a game's id.
    [[nodiscard]] mcp::Backend& player_backend(std::string_view game) { return player_endpoints_.at(game).backend; }

    /// A sealed host writes no key, and only removes a stale one.
    void write_bridge_key();
    void remove_bridge_key() { key_file_.reset(); }

private:
    struct PlayerEndpoint {
        PlayerEndpoint(mcp::Backend& full, const mcp::GameAdapter& game) : backend(full, game), endpoint(backend) {}

        mcp::PlayerBackend backend;
        mcp::Endpoint endpoint;
    };

    match::Host* host_;
    mcp::HostBackend backend_;
    mcp::Endpoint endpoint_;
    /// By the id of the game.
    std::map<std::string_view, PlayerEndpoint> player_endpoints_;
    std::unique_ptr<mcp::HttpServer> server_;
    std::unique_ptr<mcp::BridgeKeyFile> key_file_;
};

}  // namespace sandtable::app
