#include "mcp/http/connection_threads.hpp"

#include <utility>

namespace sandtable::mcp {

void ConnectionThreads::serve(std::function<void()> connection) {
    std::unique_lock lock(mutex_);
    thread_freed_.wait(lock, [&] { return open_ < limit; });
    waiting_.push_back(std::move(connection));
    if (++open_ > threads_.size()) threads_.emplace_back([this] { work(); });
    work_arrived_.notify_one();
}

void ConnectionThreads::work() {
    std::unique_lock lock(mutex_);
    for (;;) {
        work_arrived_.wait(lock, [&] { return joining_ || !waiting_.empty(); });
        if (waiting_.empty()) return;
        const auto connection = std::move(waiting_.front());
        waiting_.pop_front();
        lock.unlock();
        connection();
        lock.lock();
        --open_;
        thread_freed_.notify_one();
    }
}

void ConnectionThreads::join() {
    {
        const std::scoped_lock lock(mutex_);
        joining_ = true;
    }
    work_arrived_.notify_all();
    for (std::thread& thread : threads_) thread.join();
    threads_.clear();
}

}  // namespace sandtable::mcp
