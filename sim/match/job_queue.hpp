#pragma once

#include <deque>
#include <future>
#include <map>
#include <optional>

#include "sim/core/result.hpp"
#include "sim/match/wall_time.hpp"

namespace sandtable::match {

/// The id of the agent that a job is for. Empty for the host's own jobs, and for those of a human in its window.
using Sender = std::optional<int>;

/// A piece of work for a room's thread.
struct Job {
    std::packaged_task<Result<>()> task;
    Sender sender;
    WallTime arrived = 0;
};

/// The jobs that wait for a room's thread. It shares the thread's time out: an agent whose jobs have taken long goes
/// behind the others, and no agent gets more than `max_share` of the time for long. Each sender's jobs stay in order.
class JobQueue {
public:
    static constexpr double max_share = 0.2;
    /// The work that a rested agent can have done without waiting.
    static constexpr double burst_s = 0.05;

    void push(Job job) { jobs_.push_back(std::move(job)); }
    [[nodiscard]] std::size_t size() const { return jobs_.size(); }
    [[nodiscard]] bool empty() const { return jobs_.empty(); }

    /// When the next job may run. Empty if there is none.
    [[nodiscard]] std::optional<WallTime> next_due() const;
    /// Takes the next job, even if it is not due. The queue must not be empty.
    [[nodiscard]] Job pop();
    /// Counts the time that a job took against its sender.
    void charge(Sender sender, WallTime began, double work_s);

    [[nodiscard]] bool has_job_from_before(WallTime time) const;

private:
    /// The job's place in the queue: its arrival, or the time when its sender will be rested if that is later.
    [[nodiscard]] WallTime rank_of(const Job& job) const;
    [[nodiscard]] std::deque<Job>::const_iterator next() const;

    std::deque<Job> jobs_;
    /// For each agent, the time by which its past work will be within its share.
    std::map<int, WallTime> rested_at_;
};

}  // namespace sandtable::match
