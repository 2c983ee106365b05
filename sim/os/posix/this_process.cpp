#include "sim/os/this_process.hpp"

#include <algorithm>
#include <cstdlib>
#include <ctime>

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace sandtable::os {

std::int64_t process_id() {
    return getpid();
}

std::string environment_variable(std::string_view name) {
    const char* const value = std::getenv(std::string(name).c_str());
    return value == nullptr ? "" : value;
}

void set_default_environment_variable(const std::string& name, const std::string& value) {
    setenv(name.c_str(), value.c_str(), 0);
}

std::size_t usable_cores() {
#ifdef CPU_COUNT
    if (cpu_set_t cores; sched_getaffinity(0, sizeof cores, &cores) == 0)
        return static_cast<std::size_t>(CPU_COUNT(&cores));
#endif
    return static_cast<std::size_t>(std::max(sysconf(_SC_NPROCESSORS_ONLN), 1L));
}

double cpu_seconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

double thread_cpu_seconds() {
    timespec used{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

double peak_memory_megabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    constexpr double units_per_megabyte = 1 << 20;
#else
    constexpr double units_per_megabyte = 1 << 10;
#endif
    return static_cast<double>(usage.ru_maxrss) / units_per_megabyte;
}

void share_heaps_between_threads() {
#ifdef __GLIBC__
    constexpr int heaps = 4;
    mallopt(M_ARENA_MAX, heaps);
#endif
}

void raise_open_file_limit() {
    constexpr rlim_t wanted = 1024;
    rlimit limit{};
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= wanted) return;
    limit.rlim_cur = std::min(wanted, limit.rlim_max);
    setrlimit(RLIMIT_NOFILE, &limit);
}

}  // namespace sandtable::os
