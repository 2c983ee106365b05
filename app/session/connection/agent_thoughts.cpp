#include "app/session/connection/agent_thoughts.hpp"

#include <algorithm>
#include <utility>

#include "sim/match/host.hpp"
#include "sim/replay/display_log.hpp"

namespace sandtable::app {

bool AgentThoughts::refresh(const match::Host& host, const match::RoomStatus& status, const ViewPolicy& policy) {
    const auto agents = host.credentials().agents_in(status.room_id);
    std::vector<Stamp> stamps;
    std::vector<std::pair<const match::Agent*, OverlayAuthor>> readable;
    for (const auto& [key, author] : agents_of(status)) {
        const auto agent = std::ranges::find(agents, key, &match::Agent::key);
        if (agent == agents.end() || !policy.may_read_thoughts_of(key)) continue;
        stamps.push_back({(*agent)->id, (*agent)->thoughts.version(), author.name});
        readable.emplace_back(agent->get(), author);
    }
    if (stamps == stamps_) return false;
    stamps_ = std::move(stamps);
    visible_.clear();
    for (const auto& [agent, author] : readable) {
        if (match::Thoughts thoughts = agent->thoughts.contents(); !thoughts.empty())
            visible_.push_back({agent->key(), author, std::move(thoughts)});
    }
    return true;
}

std::vector<AuthoredThoughts> recorded_thoughts(const replay::DisplayLog& log, const match::RoomStatus& status) {
    std::vector<AuthoredThoughts> all;
    for (const auto& [key, author] : agents_of(status)) {
        if (match::Thoughts thoughts = log.thoughts_at(key, status); !thoughts.empty())
            all.push_back({key, author, std::move(thoughts)});
    }
    return all;
}

}  // namespace sandtable::app
