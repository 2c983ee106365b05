#pragma once

#include "mcp/tools/common/caller.hpp"

namespace sandtable::mcp {

/// Identifies the caller of one request from a pairing code, an agent's token or a bridge token.
class Authenticator {
public:
    Authenticator(match::Host& host, ScreenshotService& screenshots, Connection& connection)
        : host_(&host), screenshots_(&screenshots), connection_(&connection) {}

    /// Uses `token` if given, else the Bearer header, else the MCP session's token.
    [[nodiscard]] Result<Caller> identify(const std::optional<std::string>& token) const;
    /// `pair` and `resume` also sign the MCP session in. `name` may be empty.
    [[nodiscard]] Result<Caller> pair(const std::string& code, const std::string& name) const;
    [[nodiscard]] Result<Caller> resume(const std::optional<std::string>& token, const std::string& name) const;
    /// Detaches the agent of a bridge that is closing. False unless the Bearer header is a valid bridge token.
    [[nodiscard]] bool disconnect_bridge() const;

    [[nodiscard]] const match::Credentials& secrets() const;
    /// The public status of each room.
    [[nodiscard]] std::vector<match::RoomStatus> rooms() const;

private:
    [[nodiscard]] Result<std::shared_ptr<match::Agent>> find_agent(const std::optional<std::string>& token) const;

    match::Host* host_;
    ScreenshotService* screenshots_;
    Connection* connection_;
};

}  // namespace sandtable::mcp
