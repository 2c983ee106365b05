#pragma once

// Helpers for the source files of sim/os that start processes. No other folder includes this header.

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "sim/os/posix/posix.hpp"

namespace sandtable::os {

inline constexpr int status_if_not_started = 127;

/// Both ends are closed on `exec`.
struct Pipe {
    Handle reader;
    Handle writer;
};

[[nodiscard]] inline SystemResult<Pipe> open_pipe() {
    std::array<int, 2> ends{};
#ifdef __APPLE__
    if (pipe(ends.data()) != 0) return std::unexpected(last_error());
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
#else
    if (pipe2(ends.data(), O_CLOEXEC) != 0) return std::unexpected(last_error());
#endif
    return Pipe{Handle(ends[0]), Handle(ends[1])};
}

/// A program to run in a child process.
struct ProgramStart {
    /// The first is the program's path.
    std::vector<std::string> arguments;
    /// Each as `NAME=VALUE`.
    std::vector<std::string> environment;
    std::filesystem::path working_folder;
    /// The child's descriptors 0, 1, 2 and so on. It gets no others.
    std::vector<int> descriptors;
    /// The child is sent SIGTERM when this program ends, and on Linux already when the thread that started it does.
    bool stops_with_parent = false;
    /// A write past the limit on file sizes fails with an error that the child can report, and does not kill it.
    bool survives_file_size_limit = false;
};

[[nodiscard]] std::vector<std::string> own_environment();
/// The child leads a new session and process group, so it gets no signals from the terminal.
[[nodiscard]] SystemResult<pid_t> start_in_new_session(ProgramStart program);

/// Empty while the child runs. If a signal ended it, 128 plus the signal's number, as in a shell.
[[nodiscard]] inline std::optional<int> exit_status_of(pid_t child) {
    constexpr int signal_status_base = 128;
    siginfo_t info{};
    // WNOWAIT leaves the child unreaped, so that no other process gets its id while that id may still be signalled.
    if (waitid(P_PID, static_cast<id_t>(child), &info, WEXITED | WNOHANG | WNOWAIT) != 0) return status_if_not_started;
    if (info.si_pid == 0) return std::nullopt;
    return info.si_code == CLD_EXITED ? info.si_status : signal_status_base + info.si_status;
}

}  // namespace sandtable::os
