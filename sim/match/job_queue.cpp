#include "sim/match/job_queue.hpp"

#include <algorithm>

namespace sandtable::match {

WallTime JobQueue::rank_of(const Job& job) const {
    const auto rested = job.sender ? rested_at_.find(*job.sender) : rested_at_.end();
    return rested == rested_at_.end() ? job.arrived : std::max(job.arrived, rested->second);
}

std::deque<Job>::const_iterator JobQueue::next() const {
    return std::ranges::min_element(jobs_, {}, [this](const Job& job) { return rank_of(job); });
}

std::optional<WallTime> JobQueue::next_due() const {
    if (jobs_.empty()) return std::nullopt;
    return rank_of(*next()) - burst_s / max_share;
}

Job JobQueue::pop() {
    const auto place = jobs_.begin() + (next() - jobs_.cbegin());
    Job job = std::move(*place);
    jobs_.erase(place);
    return job;
}

void JobQueue::charge(Sender sender, WallTime began, double work_s) {
    std::erase_if(rested_at_, [&](const auto& entry) { return entry.second < began; });
    if (sender) rested_at_.try_emplace(*sender, began).first->second += work_s / max_share;
}

bool JobQueue::has_job_from_before(WallTime time) const {
    return std::ranges::any_of(jobs_, [&](const Job& job) { return job.arrived < time; });
}

}  // namespace sandtable::match
