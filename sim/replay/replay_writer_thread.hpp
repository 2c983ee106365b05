#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "sim/replay/replay_buffer.hpp"

namespace sandtable::replay {

/// The one thread that compresses tapes and writes them to disk. It must outlive whatever hands it one.
class ReplayWriterThread {
public:
    ReplayWriterThread();
    /// Writes all that is left.
    ~ReplayWriterThread();
    ReplayWriterThread(const ReplayWriterThread&) = delete;
    ReplayWriterThread& operator=(const ReplayWriterThread&) = delete;

    /// Has what is queued on `replay_buffer` written: at once, or else within half a second, since each write costs
    /// bytes.
    void schedule_write(const std::shared_ptr<ReplayBuffer>& replay_buffer, bool at_once);

private:
    void run();

    std::mutex mutex_;
    std::condition_variable wake_;
    std::vector<std::shared_ptr<ReplayBuffer>> waiting_;
    std::vector<std::shared_ptr<ReplayBuffer>> urgent_;
    bool stopping_ = false;
    std::thread thread_;
};

}  // namespace sandtable::replay
