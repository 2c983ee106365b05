#include "app/cli/bridge_command.hpp"

#include <fmt/format.h>

#include "app/games/registry.hpp"
#include "app/platform/paths.hpp"
#include "app/session/match_factory.hpp"
#include "app/session/terminal.hpp"
#include "mcp/protocol/endpoint.hpp"
#include "mcp/stdio/bridge_backend.hpp"
#include "mcp/stdio/stdio_server.hpp"
#include "sim/os/signals.hpp"
#include "sim/os/standard_streams.hpp"
#include "sim/os/system_terms.hpp"

namespace sandtable::app {

Result<> run_bridge(const BridgeFlags& flags) {
    const auto options = options_from(flags);
    if (!options) return pass_on(options);
    const auto factories = MatchFactories::open(game_list(), {share_dir() / "assets", {}, std::nullopt});
    if (!factories) return pass_on(factories);
    if (os::stdin_is_terminal())
        log(fmt::format(
            "the bridge is for an MCP client to start, and waits for JSON-RPC. See docs/clients.md. {} ends it.",
            os::terms::end_of_input_keys));

    mcp::BridgeBackend backend(*options, factories->resources());
    mcp::Endpoint endpoint(backend);
    auto served = mcp::serve_stdio(endpoint, os::was_interrupted);
    backend.disconnect();
    return served;
}

}  // namespace sandtable::app
