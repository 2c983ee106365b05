#include "sim/replay/replay_writer_thread.hpp"

#include <algorithm>
#include <chrono>
#include <optional>

namespace sandtable::replay {
namespace {

constexpr std::chrono::milliseconds max_write_delay{500};

}  // namespace

ReplayWriterThread::ReplayWriterThread() : thread_([this] { run(); }) {}

ReplayWriterThread::~ReplayWriterThread() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    wake_.notify_one();
    thread_.join();
}

void ReplayWriterThread::schedule_write(const std::shared_ptr<ReplayBuffer>& replay_buffer, bool at_once) {
    const std::scoped_lock lock(mutex_);
    auto& replay_buffers = at_once ? urgent_ : waiting_;
    if (std::ranges::find(replay_buffers, replay_buffer) != replay_buffers.end()) return;
    replay_buffers.push_back(replay_buffer);
    wake_.notify_one();
}

void ReplayWriterThread::run() {
    using Clock = std::chrono::steady_clock;
    std::unique_lock lock(mutex_);
    Clock::time_point due = Clock::now();
    while (!stopping_ || !urgent_.empty() || !waiting_.empty()) {
        wake_.wait(lock, [&] { return stopping_ || !urgent_.empty() || !waiting_.empty(); });
        wake_.wait_until(lock, due, [&] { return stopping_ || !urgent_.empty(); });
        auto replay_buffers = std::exchange(urgent_, {});
        if (stopping_ || Clock::now() >= due) {
            replay_buffers.insert(replay_buffers.end(), waiting_.begin(), waiting_.end());
            waiting_.clear();
            due = Clock::now() + max_write_delay;
        }
        lock.unlock();
        for (const auto& replay_buffer : std::exchange(replay_buffers, {})) replay_buffer->write_queued();
        lock.lock();
    }
}

}  // namespace sandtable::replay
