#include "mcp/protocol/sessions.hpp"

#include <algorithm>

#include "sim/match/credentials.hpp"

namespace sandtable::mcp {

std::string Sessions::open(std::string revision) {
    std::string id = match::random_characters(32);
    const std::scoped_lock lock(mutex_);
    if (entries_.size() >= limit) {
        entries_.erase(std::ranges::min_element(entries_, {}, [](const auto& entry) { return entry.second.last_use; }));
    }
    entries_[id] = {{std::move(revision), std::nullopt}, ++uses_};
    return id;
}

std::optional<Session> Sessions::find(const std::string& id) {
    const std::scoped_lock lock(mutex_);
    const auto found = entries_.find(id);
    if (found == entries_.end()) return std::nullopt;
    found->second.last_use = ++uses_;
    return found->second.session;
}

void Sessions::sign_in(const std::string& id, const std::string& token) {
    const std::scoped_lock lock(mutex_);
    if (const auto found = entries_.find(id); found != entries_.end()) found->second.session.token = token;
}

bool Sessions::close(const std::string& id) {
    const std::scoped_lock lock(mutex_);
    return entries_.erase(id) > 0;
}

}  // namespace sandtable::mcp
