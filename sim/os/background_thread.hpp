#pragma once

#include <functional>
#include <memory>

#include <pthread.h>

namespace sandtable::mcp {

/// A thread for one client. It has a small stack, so that hundreds fit under a cap on memory, and a low priority, so
/// that no flood of calls takes the processor from the match or the window.
class ServiceThread {
public:
    /// Null if the machine is out of threads.
    [[nodiscard]] static std::unique_ptr<ServiceThread> start(std::function<void()> work);
    /// Waits for it.
    ~ServiceThread();
    ServiceThread(const ServiceThread&) = delete;
    ServiceThread& operator=(const ServiceThread&) = delete;

private:
    explicit ServiceThread(std::function<void()> work) : work_(std::move(work)) {}
    static void* run(void* self);

    std::function<void()> work_;
    pthread_t thread_{};
    bool has_started_ = false;
};

/// Keeps the C library from setting aside 64 MB of address space for each of many threads.
void share_heaps_between_threads();

}  // namespace sandtable::mcp
