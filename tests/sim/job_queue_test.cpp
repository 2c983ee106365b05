#include "sim/match/job_queue.hpp"

#include <gtest/gtest.h>

namespace sandtable::match {
namespace {

Job job_of(Sender sender, WallTime arrived) {
    return {{}, sender, arrived};
}

TEST(JobQueue, AnAgentWhoseJobsTookLongGoesBehindLaterJobsAndKeepsItsOwnOrder) {
    JobQueue queue;
    queue.charge(1, 100, 0.01);
    for (const WallTime arrived : {100.001, 100.002}) queue.push(job_of(1, arrived));
    queue.push(job_of(2, 100.003));
    queue.push(job_of({}, 100.004));
    for (const WallTime arrived : {100.003, 100.004, 100.001, 100.002}) EXPECT_EQ(queue.pop().arrived, arrived);
    EXPECT_FALSE(queue.next_due());
}

TEST(JobQueue, AnAgentThatAlwaysHasAJobGetsItsShareOfTheTime) {
    JobQueue queue;
    constexpr double job_s = 0.01;
    double worked_s = 0;
    for (WallTime now = 0; now < 100; now += job_s) {
        queue.push(job_of(1, now));
        now = std::max(now, queue.next_due().value());
        queue.charge(queue.pop().sender, now, job_s);
        worked_s += job_s;
    }
    EXPECT_NEAR(worked_s, 100 * JobQueue::max_share + JobQueue::burst_s, 2 * job_s);
}

}  // namespace
}  // namespace sandtable::match
