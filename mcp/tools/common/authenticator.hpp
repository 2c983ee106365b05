#pragma once

#include "mcp/tools/common/caller.hpp"

namespace sandtable::mcp {

/// Turns a pairing code, a token or a bridge's pass into a caller.
class Authenticator {
public:
    Authenticator(match::Host& host, ScreenshotService& screenshots, Connection& connection)
        : host_(&host), screenshots_(&screenshots), connection_(&connection) {}

    /// By `token` if there is one, else by the Bearer header, else by the MCP session.
    [[nodiscard]] Result<Caller> identify(const std::optional<std::string>& token) const;
    /// Both also sign the MCP session in. `name` may be empty.
    [[nodiscard]] Result<Caller> pair(const std::string& code, const std::string& name) const;
    [[nodiscard]] Result<Caller> resume(const std::optional<std::string>& token, const std::string& name) const;
    /// A bridge is closing, and its agent leaves. False unless the Bearer header is a true pass.
    [[nodiscard]] bool disconnect_bridge() const;

    [[nodiscard]] const match::Credentials& secrets() const;
    /// What anyone may know of each room.
    [[nodiscard]] std::vector<match::RoomStatus> rooms() const;

private:
    [[nodiscard]] Result<std::shared_ptr<match::Agent>> find_agent(const std::optional<std::string>& token) const;

    match::Host* host_;
    ScreenshotService* screenshots_;
    Connection* connection_;
};

}  // namespace sandtable::mcp
