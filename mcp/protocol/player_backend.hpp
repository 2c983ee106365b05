#pragma once

#include "mcp/protocol/backend.hpp"
#include "mcp/tools/common/game_adapter.hpp"

namespace sandtable::mcp {

/// The backend of one game's player endpoint, such as `/mcp/GAME`. It lists only what a player of that game needs, and
/// asks `full` for short replies.
class PlayerBackend final : public Backend {
public:
    PlayerBackend(Backend& full, const GameAdapter& game);

    [[nodiscard]] std::string instructions() const override { return std::string(listing_.instructions); }
    [[nodiscard]] const std::vector<Tool>& tools() const override { return listing_.tools; }
    [[nodiscard]] const std::vector<Resource>& resources() const override { return full_->resources(); }
    /// `tool` is one of `tools` or of `all_tools`. Either way it takes every argument of the full tool.
    [[nodiscard]] std::expected<Json, RpcError> run(const Tool& tool, const Json& arguments,
                                                    Connection& connection) override;
    [[nodiscard]] std::string read(const Resource& resource, const Connection& connection) override;

private:
    Backend* full_;
    std::string_view game_;
    PlayerListing listing_;
};

}  // namespace sandtable::mcp
