#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace sandtable::mcp {

/// A thread for each open connection, started only when one is needed. The library's own pool has a fixed size in
/// version 0.11, and a connection holds its thread even while idle.
class ConnectionThreads {
public:
    static constexpr std::size_t limit = 256;

    /// At the limit this waits for a connection to close, and later ones wait in the system's backlog.
    void serve(std::function<void()> connection);
    /// Waits for every connection to close.
    void join();

private:
    void work();

    std::mutex mutex_;
    std::condition_variable work_arrived_;
    std::condition_variable thread_freed_;
    std::deque<std::function<void()>> waiting_;
    std::vector<std::thread> threads_;
    std::size_t open_ = 0;
    bool joining_ = false;
};

}  // namespace sandtable::mcp
