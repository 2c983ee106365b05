#pragma once

// Helpers for the source files of sim/os that start processes. No other folder includes this header.

#include <algorithm>
#include <array>
#include <optional>

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "sim/os/posix.hpp"

namespace sandtable::os {

inline constexpr int status_if_not_started = 127;

/// Both ends are closed on `exec`.
struct Pipe {
    Handle reader;
    Handle writer;
};

[[nodiscard]] inline SystemResult<Pipe> open_pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) return std::unexpected(last_error());
    return Pipe{Handle(ends[0]), Handle(ends[1])};
}

/// The descriptors below this are those that a child closes, since a library may have opened some without
/// close-on-exec.
[[nodiscard]] inline int descriptor_limit() {
    return static_cast<int>(std::min(sysconf(_SC_OPEN_MAX), 4096L));
}

/// Empty while the child runs. If a signal ended it, 128 plus the signal's number, as in a shell.
[[nodiscard]] inline std::optional<int> exit_status_of(NativeHandle child) {
    constexpr int signal_status_base = 128;
    siginfo_t info{};
    // WNOWAIT leaves the child unreaped, so that no other process gets its id while that id may still be signalled.
    if (waitid(P_PID, static_cast<id_t>(child), &info, WEXITED | WNOHANG | WNOWAIT) != 0) return status_if_not_started;
    if (info.si_pid == 0) return std::nullopt;
    return info.si_code == CLD_EXITED ? info.si_status : signal_status_base + info.si_status;
}

}  // namespace sandtable::os
