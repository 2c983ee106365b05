#include "sim/os/background_thread.hpp"

#include <sys/resource.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace sandtable::mcp {
namespace {

#ifdef __OPTIMIZE__
constexpr std::size_t stack_size = 1 << 20;
#else
/// Frames are many times larger under the sanitizers.
constexpr std::size_t stack_size = 8 << 20;
#endif

}  // namespace

std::unique_ptr<ServiceThread> ServiceThread::start(std::function<void()> work) {
    std::unique_ptr<ServiceThread> thread(new ServiceThread(std::move(work)));
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack_size);
    thread->has_started_ = pthread_create(&thread->thread_, &attributes, run, thread.get()) == 0;
    pthread_attr_destroy(&attributes);
    return thread->has_started_ ? std::move(thread) : nullptr;
}

ServiceThread::~ServiceThread() {
    if (has_started_) pthread_join(thread_, nullptr);
}

void* ServiceThread::run(void* self) {
#ifdef __linux__
    // Here this is of the calling thread alone.
    constexpr int humility = 4;
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + humility);
#endif
    static_cast<ServiceThread*>(self)->work_();
    return nullptr;
}

void share_heaps_between_threads() {
#ifdef __GLIBC__
    constexpr int heaps = 4;
    mallopt(M_ARENA_MAX, heaps);
#endif
}

}  // namespace sandtable::mcp
