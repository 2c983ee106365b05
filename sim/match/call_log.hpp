#pragma once

#include <deque>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "sim/core/quantity.hpp"
#include "sim/match/wall_time.hpp"

namespace sandtable::match {

/// One tool call of an agent's, with tokens and pairing codes blanked.
struct ToolCall {
    /// From 1, in the order that the calls arrived.
    int number = 0;
    int match_number = 0;
    Ticks time;
    std::string tool;
    std::string arguments;
    /// The wall seconds from the agent's last reply to this call.
    double thought_s = 0;
    /// Empty while the call is still waiting.
    std::string reply = {};
    /// Why the call, or each order in it, was refused.
    std::vector<std::string> refusals = {};
};

/// An agent's latest calls, for whoever watches it play. Safe to use from any thread.
class CallLog {
public:
    static constexpr std::size_t max_calls_kept = 200;

    struct Contents {
        /// Oldest first.
        std::deque<std::shared_ptr<const ToolCall>> latest;
        int calls = 0;
        int refusals = 0;
        double thought_s = 0;
        WallTime last_reply_at = 0;
    };

    /// Gives the call its number and its thinking time.
    [[nodiscard]] std::shared_ptr<const ToolCall> begin(ToolCall call, WallTime now);
    /// Gives the call with its reply.
    std::shared_ptr<const ToolCall> finish(const ToolCall& call, std::string reply, std::vector<std::string> refusals,
                                           WallTime now);

    [[nodiscard]] Contents contents() const;
    /// Changes whenever the contents do.
    [[nodiscard]] int version() const;

private:
    mutable std::mutex mutex_;
    Contents contents_;
    int version_ = 0;
};

}  // namespace sandtable::match
