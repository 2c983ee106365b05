#include "app/session/mcp_service.hpp"

#include <fmt/format.h>

#include "app/session/terminal.hpp"
#include "sim/match/host.hpp"

namespace sandtable::app {

McpService::McpService(match::Host& host, mcp::ScreenshotService& screenshots, std::vector<mcp::Resource> resources)
    : host_(&host), backend_(host, screenshots, std::move(resources)), endpoint_(backend_) {
    for (const mcp::GameAdapter* game : mcp::all_games())
        player_endpoints_.try_emplace(game->names().id, backend_, *game);
}

Result<> McpService::listen(const mcp::ListenOptions& options) {
    mcp::Routes routes{{std::string(mcp::endpoint_path), &endpoint_}};
    for (auto& [game, player] : player_endpoints_)
        routes.emplace(fmt::format("{}/{}", mcp::endpoint_path, game), &player.endpoint);
    auto server = mcp::HttpServer::listen(std::move(routes), options);
    if (!server) return pass_on(server);
    server_ = std::move(*server);
    if (!mcp::is_loopback(options.bind)) {
        log(fmt::format(
            "warning: listening on {}, where other machines can connect, with no encryption. For play over "
            "a network that you do not trust, put a reverse proxy in front.{}",
            options.bind, options.public_url ? "" : " Give --public-url the address that players will use."));
    }
    return {};
}

void McpService::write_bridge_key() {
    if (host_->is_sealed()) return mcp::BridgeKeyFile::remove_stale();
    if (auto file = mcp::BridgeKeyFile::write(url(), host_->issue_bridge_key())) {
        key_file_ = std::move(*file);
    } else {
        log(fmt::format("warning: the game {}. `sandtable bridge` will need a pairing code.", file.error().message));
    }
}

}  // namespace sandtable::app
