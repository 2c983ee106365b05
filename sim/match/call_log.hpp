#pragma once

#include <deque>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "sim/core/quantity.hpp"
#include "sim/match/wall_time.hpp"

namespace sandtable::match {

/// One tool call by an agent, with tokens and pairing codes redacted.
struct ToolCall {
    /// Counts from 1, in order of arrival.
    int number = 0;
    int match_number = 0;
    Ticks time;
    std::string tool;
    std::string arguments;
    /// Wall seconds between the last reply to the agent and this call.
    double thinking_time_s = 0;
    /// Empty while the call is still waiting.
    std::string reply = {};
    /// Why the call, or each order in it, was refused.
    std::vector<std::string> refusals = {};
};

/// An agent's latest tool calls, shown to people who watch the agent. Thread-safe.
class CallLog {
public:
    static constexpr std::size_t max_calls_kept = 200;

    /// The latest calls, and totals over all calls.
    struct Contents {
        /// Oldest first.
        std::deque<std::shared_ptr<const ToolCall>> latest;
        int calls = 0;
        int refusals = 0;
        double thinking_time_s = 0;
        WallTime last_reply_at = 0;
    };

    /// Logs the call, and returns it with its number and thinking time set.
    [[nodiscard]] std::shared_ptr<const ToolCall> begin(ToolCall call, WallTime now);
    /// Adds the reply to the logged call, and returns the result.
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
