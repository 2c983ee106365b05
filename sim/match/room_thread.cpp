#include "sim/match/room_thread.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "sim/os/this_process.hpp"

namespace sandtable::match {
namespace {

constexpr std::size_t max_queued_jobs = 1024;
constexpr double max_sleep_s = 60;
/// The thread takes turns between ticks and queued jobs, and begins no more of either after this long.
constexpr double time_slice_s = 0.005;

}  // namespace

RoomThread::RoomThread(Room room) : room_(std::move(room)) {
    publish();
    thread_ = std::thread([this] { run(); });
}

RoomThread::~RoomThread() {
    stop({});
}

void RoomThread::run() {
    while (run_jobs(advance_room())) {
    }
    room_.stop_recording();
}

std::optional<WallTime> RoomThread::advance_room() {
    const WallTime now = wall_now();
    if (is_deadline_held(now)) return std::nullopt;
    if (room_.advance(now, [&] { return wall_now() < now + time_slice_s; })) publish();
    return room_.next_due();
}

bool RoomThread::is_deadline_held(WallTime now) const {
    const std::optional<WallTime> deadline = room_.status().deadline;
    if (!deadline || now < *deadline) return false;
    const std::scoped_lock lock(mutex_);
    return queue_.has_job_from_before(*deadline);
}

bool RoomThread::run_jobs(std::optional<WallTime> room_due) {
    std::unique_lock lock(mutex_);
    const WallTime latest = room_due.value_or(wall_now() + max_sleep_s);
    const auto time_to_sleep_s = [&] { return std::min(latest, queue_.next_due().value_or(latest)) - wall_now(); };
    while (!stop_refusal_ && time_to_sleep_s() > 0)
        wake_.wait_for(lock, std::chrono::duration<double>(time_to_sleep_s()));

    const WallTime slice_ends = wall_now() + time_slice_s;
    for (WallTime now = wall_now(); !queue_.empty(); now = wall_now()) {
        if (!stop_refusal_ && (now >= slice_ends || queue_.next_due() > now)) break;
        Job job = queue_.pop();
        lock.unlock();
        // Processor time, so that an agent is not charged for a machine that is busy with other work.
        const double used_before_s = os::thread_cpu_seconds();
        job.task();
        const double work_s = os::thread_cpu_seconds() - used_before_s;
        lock.lock();
        queue_.charge(job.sender, now, work_s);
    }
    return !stop_refusal_;
}

Result<> RoomThread::change_room(const std::function<Result<>(Room&, WallTime)>& change, Sender sender) {
    std::packaged_task<Result<>()> task([&] {
        auto result = change(room_, wall_now());
        if (result) publish();
        return result;
    });
    auto done = task.get_future();
    std::unique_lock lock(mutex_);
    if (stop_refusal_) return std::unexpected(*stop_refusal_);
    if (queue_.size() >= max_queued_jobs)
        return std::unexpected(Refusal{error::rate_limited, "The host is busy. Try again.", 1});
    queue_.push({std::move(task), sender, wall_now()});
    lock.unlock();
    wake_.notify_one();
    return done.get();
}

void RoomThread::publish() {
    snapshots_.publish(std::make_shared<const RoomSnapshot>(room_.snapshot()));
}

void RoomThread::stop(Refusal refusal) {
    {
        const std::scoped_lock lock(mutex_);
        if (!stop_refusal_) stop_refusal_ = std::move(refusal);
    }
    wake_.notify_one();
    std::call_once(joined_, [this] { thread_.join(); });
}

}  // namespace sandtable::match
