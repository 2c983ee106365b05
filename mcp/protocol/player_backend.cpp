#include "mcp/protocol/player_backend.hpp"

#include <nlohmann/json.hpp>

namespace sandtable::mcp {

PlayerBackend::PlayerBackend(Backend& full, const GameAdapter& game)
    : full_(&full), game_(game.names().id), listing_(game.player_listing()) {}

std::expected<Json, RpcError> PlayerBackend::run(const Tool& tool, const Json& arguments, Connection& connection) {
    Connection as_player = connection;
    as_player.endpoint_game = game_;
    const Tool* const full_tool = find_tool(tool.name);
    auto result = full_->run(full_tool == nullptr ? tool : *full_tool, arguments, as_player);
    connection.session_token = std::move(as_player.session_token);
    return result;
}

std::string PlayerBackend::read(const Resource& resource, const Connection& connection) {
    return full_->read(resource, connection);
}

}  // namespace sandtable::mcp
