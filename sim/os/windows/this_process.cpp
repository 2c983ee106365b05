#include "sim/os/this_process.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "sim/os/windows/win32.hpp"
// This header needs windows.h first.
#include <psapi.h>

namespace sandtable::os {
namespace {

double processor_seconds(HANDLE of, decltype(&GetProcessTimes) get_times) {
    constexpr double units_per_second = 1e7;
    FILETIME unused{};
    FILETIME kernel{};
    FILETIME user{};
    get_times(of, &unused, &unused, &kernel, &user);
    return static_cast<double>(std::bit_cast<std::uint64_t>(kernel) + std::bit_cast<std::uint64_t>(user)) /
           units_per_second;
}

}  // namespace

std::int64_t process_id() {
    return GetCurrentProcessId();
}

std::string environment_variable(std::string_view name) {
    const wchar_t* const value = _wgetenv(to_utf16(name).c_str());
    return value == nullptr ? "" : to_utf8(value);
}

void set_default_environment_variable(const std::string& name, const std::string& value) {
    if (environment_variable(name).empty()) _wputenv_s(to_utf16(name).c_str(), to_utf16(value).c_str());
}

std::size_t usable_cores() {
    DWORD_PTR allowed = 0;
    DWORD_PTR all = 0;
    // A mask has room for only 64 cores, so it counts only if it leaves some out.
    if (GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all) && allowed != 0 && allowed != all)
        return static_cast<std::size_t>(std::popcount(allowed));
    return std::max<std::size_t>(GetActiveProcessorCount(ALL_PROCESSOR_GROUPS), 1);
}

double cpu_seconds() {
    return processor_seconds(GetCurrentProcess(), GetProcessTimes);
}

double thread_cpu_seconds() {
    return processor_seconds(GetCurrentThread(), GetThreadTimes);
}

double peak_memory_megabytes() {
    PROCESS_MEMORY_COUNTERS memory{};
    GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
    return static_cast<double>(memory.PeakWorkingSetSize) / (1 << 20);
}

/// Threads on Windows share one heap already.
void share_heaps_between_threads() {}

/// Windows has no such limit.
void raise_open_file_limit() {}

}  // namespace sandtable::os
