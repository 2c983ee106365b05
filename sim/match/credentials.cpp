#include "sim/match/credentials.hpp"

#include <algorithm>
#include <iterator>

#include "sim/core/text.hpp"
#include "sim/match/secrets.hpp"

namespace sandtable::match {
namespace {

constexpr std::size_t max_secrets_remembered = 4096;

}  // namespace

std::string Credentials::issue_code(const RoleAssignment& assignment, bool holds_seat) {
    std::string code = new_code();
    const std::scoped_lock lock(mutex_);
    revoke_earlier(assignment, holds_seat);
    unused_codes_.push_back({assignment, holds_seat, code});
    remember(code);
    return code;
}

void Credentials::revoke_earlier(const RoleAssignment& assignment, bool holds_seat) {
    std::erase_if(unused_codes_, [&](const UnusedCode& unused) { return unused.assignment == assignment; });
    if (holds_seat)
        std::erase_if(agents_, [&](const auto& agent) { return agent->holds_seat && agent->assignment == assignment; });
}

void Credentials::revoke(const std::function<bool(const RoleAssignment&)>& should_revoke) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(unused_codes_, [&](const UnusedCode& unused) { return should_revoke(unused.assignment); });
    std::erase_if(agents_, [&](const auto& agent) { return should_revoke(agent->assignment); });
}

void Credentials::revoke(const Agent& agent) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(agents_, [&](const auto& held) { return held.get() == &agent; });
}

std::vector<Credentials::UnusedCode>::const_iterator Credentials::find_unused_code(std::string_view code) const {
    const std::string guess = normalize_key(code);
    return std::ranges::find_if(unused_codes_,
                                [&](const UnusedCode& sent) { return is_same_secret(guess, sent.code); });
}

std::optional<std::string> Credentials::room_of(std::string_view code) const {
    const std::scoped_lock lock(mutex_);
    const auto unused = find_unused_code(code);
    return unused == unused_codes_.end() ? std::nullopt : std::optional(unused->assignment.room_id);
}

std::optional<double> Credentials::count_wrong_code(WallTime now) {
    constexpr double minute_s = 60;
    const std::scoped_lock lock(mutex_);
    std::erase_if(wrong_codes_, [&](WallTime then) { return now - then >= minute_s; });
    if (wrong_codes_.size() >= max_wrong_codes) return wrong_codes_.front() + minute_s - now;
    wrong_codes_.push_back(now);
    return std::nullopt;
}

std::shared_ptr<Agent> Credentials::redeem(std::string_view code) {
    const std::scoped_lock lock(mutex_);
    const auto unused = find_unused_code(code);
    if (unused == unused_codes_.end()) return nullptr;
    auto agent = create_agent(unused->assignment, unused->holds_seat, "");
    unused_codes_.erase(unused);
    return agent;
}

std::shared_ptr<Agent> Credentials::admit(const RoleAssignment& assignment, bool holds_seat, std::string bridge_id) {
    const std::scoped_lock lock(mutex_);
    if (holds_seat) revoke_earlier(assignment, true);
    return create_agent(assignment, holds_seat, std::move(bridge_id));
}

std::shared_ptr<Agent> Credentials::create_agent(const RoleAssignment& assignment, bool holds_seat,
                                                 std::string bridge_id) {
    auto agent = std::make_shared<Agent>();
    agent->id = ++agents_created_;
    agent->assignment = assignment;
    agent->holds_seat = holds_seat;
    agent->bridge_id = std::move(bridge_id);
    agent->token = new_token();
    remember(agent->token);
    return agents_.emplace_back(std::move(agent));
}

std::shared_ptr<Agent> Credentials::agent_with(std::string_view token) const {
    const std::string guess = normalize_key(token);
    const std::scoped_lock lock(mutex_);
    const auto agent =
        std::ranges::find_if(agents_, [&](const auto& held) { return is_same_secret(guess, held->token); });
    return agent == agents_.end() ? nullptr : *agent;
}

std::string Credentials::issue_bridge_key() {
    const std::scoped_lock lock(mutex_);
    remember(bridge_key_.emplace(new_token()));
    return *bridge_key_;
}

bool Credentials::is_bridge_key(std::string_view guess) const {
    const std::scoped_lock lock(mutex_);
    return bridge_key_ && is_same_secret(normalize_key(guess), *bridge_key_);
}

void Credentials::remember(std::string_view secret) {
    if (secrets_.size() >= max_secrets_remembered) {
        secrets_.clear();
        for (const UnusedCode& unused : unused_codes_) secrets_.insert(normalize_key(unused.code));
        for (const auto& agent : agents_) secrets_.insert(normalize_key(agent->token));
        if (bridge_key_) secrets_.insert(normalize_key(*bridge_key_));
    }
    secrets_.insert(normalize_key(secret));
}

std::string Credentials::redacted(std::string text) const {
    return with_secrets_redacted(std::move(text), [&](const std::string& candidate) {
        const std::scoped_lock lock(mutex_);
        return secrets_.contains(candidate);
    });
}

std::optional<std::string> Credentials::unused_code(const RoleAssignment& assignment) const {
    const std::scoped_lock lock(mutex_);
    const auto unused = std::ranges::find(unused_codes_, assignment, &UnusedCode::assignment);
    return unused == unused_codes_.end() ? std::nullopt : std::optional(unused->code);
}

std::shared_ptr<const Agent> Credentials::agent_at(const RoleAssignment& assignment) const {
    const std::scoped_lock lock(mutex_);
    const auto agent = std::ranges::find_if(
        agents_, [&](const auto& held) { return held->holds_seat && held->assignment == assignment; });
    return agent == agents_.end() ? nullptr : *agent;
}

std::vector<std::shared_ptr<Agent>> Credentials::agents_in(std::string_view room_id) const {
    const std::scoped_lock lock(mutex_);
    std::vector<std::shared_ptr<Agent>> present;
    std::ranges::copy_if(agents_, std::back_inserter(present),
                         [&](const auto& agent) { return agent->assignment.room_id == room_id; });
    return present;
}

}  // namespace sandtable::match
