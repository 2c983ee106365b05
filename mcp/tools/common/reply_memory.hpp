#pragma once

#include <any>
#include <cstddef>
#include <mutex>
#include <vector>

#include "mcp/tools/common/caller.hpp"

namespace sandtable::mcp {

/// What an agent's last waiting reply told it.
struct ReplyMemory {
    /// Counts the agent's waiting replies from 1. `next` carries it as `last_reply`.
    int reply_id = 0;
    int match_number = 0;
    Viewer viewer;
    /// The latest turn that was over for the agent. An `end_turn` that names it again is a retry.
    int ended_turn = 0;
    /// The reply's events began after this id.
    std::size_t events_after = 0;
    /// The indices of the events that the reply had no room for, and of those that the reply before it had none for.
    std::vector<std::size_t> postponed;
    std::vector<std::size_t> postponed_before;
    /// What the agent believes, in the game's own form. Empty if the next reply must give the whole state.
    std::any told;
};

/// Gives one call sole access to its agent's `ReplyMemory`, for as long as this object lives.
class LockedReplyMemory {
public:
    explicit LockedReplyMemory(const Caller& caller);

    [[nodiscard]] ReplyMemory* operator->() const { return memory_; }

private:
    std::scoped_lock<std::mutex> lock_;
    ReplyMemory* memory_;
};

}  // namespace sandtable::mcp
