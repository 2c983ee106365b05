#include "sim/os/background_thread.hpp"

#include <utility>

#include <process.h>

#include "sim/os/windows/win32.hpp"

namespace sandtable::os {
namespace {

unsigned __stdcall run_at_low_priority(void* work) {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
    (*static_cast<std::function<void()>*>(work))();
    return 0;
}

}  // namespace

struct BackgroundThread::State {
    std::function<void()> work;
    Handle thread = own_handle(nullptr);
};

BackgroundThread::BackgroundThread(std::function<void()> work) : state_(new State{std::move(work)}) {}

std::unique_ptr<BackgroundThread> BackgroundThread::start(std::size_t stack_bytes, std::function<void()> work) {
    std::unique_ptr<BackgroundThread> thread(new BackgroundThread(std::move(work)));
    State& state = *thread->state_;
    state.thread = own_handle(
        reinterpret_cast<HANDLE>(_beginthreadex(nullptr, static_cast<unsigned>(stack_bytes), run_at_low_priority,
                                                &state.work, STACK_SIZE_PARAM_IS_A_RESERVATION, nullptr)));
    return state.thread ? std::move(thread) : nullptr;
}

BackgroundThread::~BackgroundThread() {
    if (state_->thread) WaitForSingleObject(win32_handle(state_->thread), INFINITE);
}

}  // namespace sandtable::os
