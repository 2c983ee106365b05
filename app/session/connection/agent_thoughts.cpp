#include "app/session/connection/agent_thoughts.hpp"

#include <algorithm>
#include <utility>

#include "sim/match/host.hpp"
#include "sim/replay/display_log.hpp"

namespace sandtable::app {

std::vector<std::pair<match::AgentKey, OverlayAuthor>> bots_of(const match::RoomStatus& status) {
    std::vector<std::pair<match::AgentKey, OverlayAuthor>> bots;
    for (Seat seat; seat.index < status.participants.size(); ++seat.index) {
        const match::Participant& player = status.participants[seat.index];
        if (player.owner == match::SeatKind::bot)
            bots.push_back({{false, seat.number()}, {0, player.name + " bot", seat}});
    }
    return bots;
}

bool AgentThoughts::refresh(const match::Host& host, const match::RoomSnapshot& room, const ViewPolicy& policy) {
    const match::RoomStatus& status = room.status();
    const auto agents = host.credentials().agents_in(status.room_id);
    std::vector<Stamp> stamps;
    std::vector<std::pair<const match::Agent*, OverlayAuthor>> readable;
    for (const auto& [key, author] : agents_of(status)) {
        const auto agent = std::ranges::find(agents, key, &match::Agent::key);
        if (agent == agents.end() || !policy.may_read_thoughts_of(key)) continue;
        stamps.push_back({(*agent)->id, (*agent)->thoughts.version(), author.name});
        readable.emplace_back(agent->get(), author);
    }
    auto bot_plans = policy.may_see_all() ? room.bot_plans : nullptr;
    if (stamps == stamps_ && bot_plans == bot_plans_) return false;
    stamps_ = std::move(stamps);
    bot_plans_ = std::move(bot_plans);
    visible_.clear();
    for (const auto& [agent, author] : readable) {
        if (match::Thoughts thoughts = agent->thoughts.contents(); !thoughts.empty())
            visible_.push_back({agent->key(), author, std::move(thoughts)});
    }
    if (!bot_plans_) return true;
    for (const auto& [key, author] : bots_of(status)) {
        const std::string& plan = (*bot_plans_)[static_cast<std::size_t>(key.number - 1)];
        if (!plan.empty()) visible_.push_back({key, author, {.plan = plan}, true});
    }
    return true;
}

std::vector<AuthoredThoughts> recorded_thoughts(const replay::DisplayLog& log, const match::RoomStatus& status) {
    std::vector<AuthoredThoughts> all;
    for (const auto& [key, author] : agents_of(status)) {
        if (match::Thoughts thoughts = log.thoughts_at(key, status); !thoughts.empty())
            all.push_back({key, author, std::move(thoughts)});
    }
    for (const auto& [key, author] : bots_of(status)) {
        if (std::string plan = log.thoughts_at(key, status).plan; !plan.empty())
            all.push_back({key, author, {.plan = std::move(plan)}, true});
    }
    return all;
}

}  // namespace sandtable::app
