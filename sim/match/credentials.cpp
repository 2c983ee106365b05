#include "sim/match/credentials.hpp"

#include <algorithm>
#include <random>

#include "sim/core/text.hpp"

namespace sandtable::match {
namespace {

/// Takes as long for a near miss as for a wild one, so that timing gives no secret away.
bool is_same_secret(std::string_view plain_guess, std::string_view secret) {
    const std::string plain = folded(secret);
    if (plain.size() != plain_guess.size()) return false;
    unsigned differences = 0;
    for (std::size_t i = 0; i < plain.size(); ++i) differences |= static_cast<unsigned>(plain[i] != plain_guess[i]);
    return differences == 0;
}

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
    std::string code = "WH";
    for (int group = 0; group < 4; ++group) code += "-" + random_characters(4);
    revoke(address);
    const std::scoped_lock lock(mutex_);
    entries_.push_back({address, code, nullptr});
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
        entry.agent->token = "st_" + folded(random_characters(16));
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
