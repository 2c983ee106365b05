#include "mcp/tools/common/long_poll_permit.hpp"

#include <mutex>
#include <set>
#include <utility>

namespace sandtable::mcp {
namespace {

constexpr std::size_t max_per_token = 4;
/// More than the seats of the maximum number of rooms, and fewer than the server's connections.
constexpr std::size_t max_in_total = 320;

struct Waiters {
    std::mutex mutex;
    std::multiset<std::string> tokens;
};

Waiters& waiters() {
    static Waiters all;
    return all;
}

std::unexpected<Refusal> too_many(const std::string& cause) {
    return std::unexpected(Refusal{error::rate_limited, cause + " Nothing was done: try again.", 1});
}

}  // namespace

LongPollPermit::LongPollPermit(std::string token) : token_(std::move(token)) {
    auto& [mutex, tokens] = waiters();
    const std::scoped_lock lock(mutex);
    if (tokens.count(token_) >= max_per_token) {
        granted_ = too_many("Other calls of yours are still waiting, and one at a time is enough.");
    } else if (tokens.size() >= max_in_total) {
        granted_ = too_many("Too many calls are waiting on this host.");
    } else {
        tokens.insert(token_);
    }
}

LongPollPermit::~LongPollPermit() {
    if (!granted_) return;
    auto& [mutex, tokens] = waiters();
    const std::scoped_lock lock(mutex);
    tokens.erase(tokens.find(token_));
}

}  // namespace sandtable::mcp
