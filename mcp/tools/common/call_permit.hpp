#pragma once

#include <mutex>

#include "sim/core/result.hpp"
#include "sim/match/agent.hpp"

namespace sandtable::mcp {

/// Admits one of an agent's calls, and keeps its calls from taking the processor from other agents. They work one at a
/// time, and while many are in progress, each is followed by a rest.
class CallPermit {
public:
    /// Waits for the agent's earlier calls.
    explicit CallPermit(match::Agent& agent);
    ~CallPermit();
    CallPermit(const CallPermit&) = delete;
    CallPermit& operator=(const CallPermit&) = delete;

    /// Refused if the agent has too many calls in progress, since each holds a connection.
    [[nodiscard]] Result<> granted() const;
    /// Lets the agent's next call work.
    void release_work_lock();

private:
    match::Agent* agent_;
    double cpu_at_start_s_;
    bool is_one_too_many_;
    std::unique_lock<std::mutex> work_;
};

}  // namespace sandtable::mcp
