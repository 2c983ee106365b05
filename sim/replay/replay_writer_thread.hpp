#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "sim/replay/replay_buffer.hpp"

namespace sandtable::replay {

/// The thread that compresses all replay buffers and writes them to disk. It must outlive the recorders that use it.
class ReplayWriterThread {
public:
    ReplayWriterThread();
    /// Writes everything that is still queued.
    ~ReplayWriterThread();
    ReplayWriterThread(const ReplayWriterThread&) = delete;
    ReplayWriterThread& operator=(const ReplayWriterThread&) = delete;

    /// Schedules a write of the buffer's queued text. Unless `at_once`, the write waits up to half a second, since each
    /// flush adds bytes.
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
