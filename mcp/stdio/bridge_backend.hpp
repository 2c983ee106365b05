#pragma once

#include <mutex>

#include "mcp/http/bridge_key_file.hpp"
#include "mcp/protocol/backend.hpp"
#include "sim/match/host.hpp"

namespace sandtable::mcp {

/// Which host the stdio bridge connects to, and in what role.
struct BridgeOptions {
    int port = 0;
    /// The role and seat to claim with the host's key. If empty, the key is never read, and the client needs a pairing
    /// code.
    std::optional<match::RoleAssignment> assignment;
};

/// The stdio bridge's backend. It lists the tools itself, and forwards calls to whichever game is running at the time.
class BridgeBackend final : public Backend {
public:
    /// `resources` are listed, and served whenever no game is running.
    BridgeBackend(BridgeOptions options, std::vector<Resource> resources);

    [[nodiscard]] std::string instructions() const override;
    [[nodiscard]] const std::vector<Tool>& tools() const override { return tools_; }
    [[nodiscard]] const std::vector<Resource>& resources() const override { return resources_; }
    [[nodiscard]] std::expected<Json, RpcError> run(const Tool& tool, const Json& arguments,
                                                    Connection& connection) override;
    /// Prefers the running game's version of the resource, because that game may have other rules.
    [[nodiscard]] std::string read(const Resource& resource, const Connection& connection) override;
    void set_client_name(const std::string& client_name) override;

    /// Removes from the game the agent that joined with the key.
    void disconnect();

private:
    /// An agent that joined with a pairing code. The bridge then calls as that agent instead of its own.
    struct SignIn {
        std::string token;
        /// The key of the game that issued the token. Empty if that game had no key.
        std::string key;
    };

    [[nodiscard]] std::optional<BridgeKey> current_key() const;
    [[nodiscard]] std::string url_of(const std::optional<BridgeKey>& key) const;
    [[nodiscard]] std::optional<std::string> bearer_token(const std::optional<BridgeKey>& key);
    /// Signs in or out, as the result of a call made with `bearer` requires.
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
