#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

// The running process: its id, its environment and its use of resources.

namespace sandtable::os {

[[nodiscard]] std::int64_t process_id();

/// Empty if the variable is not set.
[[nodiscard]] std::string environment_variable(std::string_view name);
/// Sets an environment variable unless it is already set. Not thread-safe: call it before any thread starts.
void set_default_environment_variable(const std::string& name, const std::string& value);

/// The number of cores that this process may use, which under Slurm or `taskset` is fewer than the machine has.
[[nodiscard]] std::size_t usable_cores();
/// The processor time used so far, by all threads.
[[nodiscard]] double cpu_seconds();
/// The same, for the calling thread.
[[nodiscard]] double thread_cpu_seconds();
/// The most physical memory that the process has held at once.
[[nodiscard]] double peak_memory_megabytes();

/// Makes threads share a few heaps. The C library would otherwise reserve 64 MB of address space for each thread.
void share_heaps_between_threads();
/// Raises the limit on open files and sockets to 1024, if it is lower and may be raised. On macOS it starts at 256.
void raise_open_file_limit();

}  // namespace sandtable::os
