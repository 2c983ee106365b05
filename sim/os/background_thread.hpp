#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace sandtable::os {

/// A thread with a low priority and a chosen stack size, neither of which `std::thread` can set.
class BackgroundThread {
public:
    /// Null if the system cannot start another thread.
    [[nodiscard]] static std::unique_ptr<BackgroundThread> start(std::size_t stack_bytes, std::function<void()> work);
    /// Waits for the thread to finish.
    ~BackgroundThread();
    BackgroundThread(const BackgroundThread&) = delete;
    BackgroundThread& operator=(const BackgroundThread&) = delete;

private:
    struct State;

    explicit BackgroundThread(std::function<void()> work);

    std::unique_ptr<State> state_;
};

}  // namespace sandtable::os
