#include "sim/os/background_thread.hpp"

#include <utility>

#include <pthread.h>
#include <sys/resource.h>

namespace sandtable::os {
namespace {

void* run_at_low_priority(void* work) {
#ifdef __linux__
    // On Linux this changes the priority of the calling thread only.
    constexpr int extra_niceness = 4;
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + extra_niceness);
#endif
    (*static_cast<std::function<void()>*>(work))();
    return nullptr;
}

}  // namespace

struct BackgroundThread::State {
    std::function<void()> work;
    pthread_t thread{};
    bool has_started = false;
};

BackgroundThread::BackgroundThread(std::function<void()> work) : state_(new State{std::move(work)}) {}

std::unique_ptr<BackgroundThread> BackgroundThread::start(std::size_t stack_bytes, std::function<void()> work) {
    std::unique_ptr<BackgroundThread> thread(new BackgroundThread(std::move(work)));
    State& state = *thread->state_;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack_bytes);
    state.has_started = pthread_create(&state.thread, &attributes, run_at_low_priority, &state.work) == 0;
    pthread_attr_destroy(&attributes);
    return state.has_started ? std::move(thread) : nullptr;
}

BackgroundThread::~BackgroundThread() {
    if (state_->has_started) pthread_join(state_->thread, nullptr);
}

}  // namespace sandtable::os
