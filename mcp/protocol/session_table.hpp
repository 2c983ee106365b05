#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>

namespace sandtable::mcp {

/// The state of one MCP session.
struct McpSession {
    std::string revision;
    /// Set once the session has connected to a match.
    std::optional<std::string> token;
};

/// The open MCP sessions. Past the limit, the session idle longest is dropped, which costs its agent only a new
/// handshake. Signed-in sessions are dropped last, so that a flood of handshakes cannot push the players out.
class SessionTable {
public:
    static constexpr std::size_t limit = 1024;
    static constexpr std::size_t limit_per_token = 16;

    /// Returns the new session's id.
    [[nodiscard]] std::string open(std::string revision);
    [[nodiscard]] std::optional<McpSession> find(const std::string& id);
    void sign_in(const std::string& id, const std::string& token);
    /// False if there was no such session.
    bool close(const std::string& id);

private:
    struct Entry {
        McpSession session;
        std::uint64_t last_use = 0;
    };

    /// Drops the session idle longest among those that `matches` selects, if there are at least `min_count` of them.
    bool drop_idlest(std::size_t min_count, const std::function<bool(const McpSession&)>& matches);

    std::mutex mutex_;
    std::map<std::string, Entry> entries_;
    std::uint64_t uses_ = 0;
};

}  // namespace sandtable::mcp
