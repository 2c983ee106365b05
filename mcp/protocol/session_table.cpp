#include "mcp/protocol/session_table.hpp"

#include "sim/os/entropy.hpp"

namespace sandtable::mcp {

bool SessionTable::drop_idlest(std::size_t min_count, const std::function<bool(const McpSession&)>& matches) {
    auto idlest = entries_.end();
    std::size_t count = 0;
    for (auto entry = entries_.begin(); entry != entries_.end(); ++entry) {
        if (!matches(entry->second.session)) continue;
        if (count++ == 0 || entry->second.last_use < idlest->second.last_use) idlest = entry;
    }
    if (count < min_count) return false;
    entries_.erase(idlest);
    return true;
}

std::string SessionTable::open(std::string revision) {
    std::string id = os::random_characters(32);
    const std::scoped_lock lock(mutex_);
    if (entries_.size() >= limit && !drop_idlest(limit / 4, [](const McpSession& session) { return !session.token; }))
        drop_idlest(1, [](const McpSession& /*session*/) { return true; });
    entries_[id] = {{std::move(revision), std::nullopt}, ++uses_};
    return id;
}

std::optional<McpSession> SessionTable::find(const std::string& id) {
    const std::scoped_lock lock(mutex_);
    const auto found = entries_.find(id);
    if (found == entries_.end()) return std::nullopt;
    found->second.last_use = ++uses_;
    return found->second.session;
}

void SessionTable::sign_in(const std::string& id, const std::string& token) {
    const std::scoped_lock lock(mutex_);
    drop_idlest(limit_per_token, [&](const McpSession& session) { return session.token == token; });
    if (const auto found = entries_.find(id); found != entries_.end()) found->second.session.token = token;
}

bool SessionTable::close(const std::string& id) {
    const std::scoped_lock lock(mutex_);
    return entries_.erase(id) > 0;
}

}  // namespace sandtable::mcp
