#pragma once

#include <mutex>

#include "mcp/http/bridge_key_file.hpp"
#include "mcp/protocol/backend.hpp"
#include "sim/match/host.hpp"

namespace sandtable::mcp {

struct BridgeOptions {
    int port = 0;
    /// What it asks to be, by the key. With none it never reads the key, and its client needs a pairing code.
    std::optional<match::RoleAssignment> assignment;
};

/// The bridge's backend. It describes the tools by itself, and has whichever game is running at the time run them.
class BridgeBackend final : public Backend {
public:
    /// `resources` are listed, and served whenever no game is running.
    BridgeBackend(BridgeOptions options, std::vector<Resource> resources);

    [[nodiscard]] std::string instructions() const override;
    [[nodiscard]] const std::vector<Tool>& tools() const override { return tools_; }
    [[nodiscard]] const std::vector<Resource>& resources() const override { return resources_; }
    [[nodiscard]] std::expected<Json, RpcError> run(const Tool& tool, const Json& arguments,
                                                    Connection& connection) override;
    /// The running game's, which may have other rules.
    [[nodiscard]] std::string read(const Resource& resource, const Connection& connection) override;
    void set_client_name(const std::string& client_name) override;

    /// Takes the agent that came by the key out of the game.
    void disconnect();

private:
    /// The agent of a pairing code, for which the bridge speaks in place of its own.
    struct SignIn {
        std::string token;
        /// The key of the game that gave the token. Empty if it had none.
        std::string key;
    };

    [[nodiscard]] std::optional<BridgeKey> current_key() const;
    [[nodiscard]] std::string url_of(const std::optional<BridgeKey>& key) const;
    [[nodiscard]] std::optional<std::string> bearer_token(const std::optional<BridgeKey>& key);
    /// Signs in or out, if the result of a call made with `bearer` says to.
    void update_sign_in(const Tool& tool, const Json& arguments, const Json& result,
                        const std::optional<std::string>& bearer, const std::optional<BridgeKey>& key);

    const BridgeOptions options_;
    const std::vector<Tool> tools_;
    const std::vector<Resource> resources_;

    std::mutex mutex_;
    match::BridgeClaim claim_;
    std::optional<SignIn> sign_in_;
    bool has_sent_key_ = false;
};

}  // namespace sandtable::mcp
