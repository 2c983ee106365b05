#include "sim/match/credentials.hpp"

#include <algorithm>
#include <random>

#include "sim/core/text.hpp"
#include "sim/match/secrets.hpp"

namespace sandtable::match {
namespace {

constexpr std::size_t most_secrets_remembered = 4096;

}  // namespace

std::string random_characters(std::size_t count) {
    constexpr std::string_view alphabet = "23456789ABCDEFGHJKMNPQRSTVWXYZ";
    std::random_device source("/dev/urandom");
    std::uniform_int_distribution<std::size_t> pick(0, alphabet.size() - 1);
    std::string characters;
    while (characters.size() < count) characters += alphabet[pick(source)];
    return characters;
}

std::uint64_t random_seed() {
    return std::random_device("/dev/urandom")();
}

std::string Credentials::issue_code(const SeatAddress& address) {
    std::string code = new_code();
    revoke(address);
    const std::scoped_lock lock(mutex_);
    entries_.push_back({address, code, nullptr});
    remember(code);
    return code;
}

void Credentials::revoke(const SeatAddress& address) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(entries_, [&](const Entry& entry) { return entry.address == address; });
}

std::shared_ptr<Agent> Credentials::redeem(std::string_view code) {
    const std::string guess = folded(code);
    const std::scoped_lock lock(mutex_);
    for (Entry& entry : entries_) {
        if (entry.agent || !is_same_secret(guess, entry.code)) continue;
        entry.agent = std::make_shared<Agent>();
        entry.agent->address = entry.address;
        entry.agent->token = new_token();
        remember(entry.agent->token);
        return entry.agent;
    }
    return nullptr;
}

std::shared_ptr<Agent> Credentials::agent_with(std::string_view token) const {
    const std::string guess = folded(token);
    const std::scoped_lock lock(mutex_);
    for (const Entry& entry : entries_) {
        if (entry.agent && is_same_secret(guess, entry.agent->token)) return entry.agent;
    }
    return nullptr;
}

void Credentials::remember(std::string_view secret) {
    if (secrets_.size() == most_secrets_remembered) {
        secrets_.clear();
        for (const Entry& entry : entries_) {
            secrets_.insert(folded(entry.code));
            if (entry.agent) secrets_.insert(folded(entry.agent->token));
        }
    }
    secrets_.insert(folded(secret));
}

std::string Credentials::blanked(std::string text) const {
    return with_secrets_blanked(std::move(text), [&](const std::string& candidate) {
        const std::scoped_lock lock(mutex_);
        return secrets_.contains(candidate);
    });
}

std::optional<std::string> Credentials::unused_code(const SeatAddress& address) const {
    const std::scoped_lock lock(mutex_);
    const auto entry = std::ranges::find(entries_, address, &Entry::address);
    return entry == entries_.end() || entry->agent ? std::nullopt : std::optional(entry->code);
}

std::shared_ptr<const Agent> Credentials::agent_at(const SeatAddress& address) const {
    const std::scoped_lock lock(mutex_);
    const auto entry = std::ranges::find(entries_, address, &Entry::address);
    return entry == entries_.end() ? nullptr : entry->agent;
}

}  // namespace sandtable::match
