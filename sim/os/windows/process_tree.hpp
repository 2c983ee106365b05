#pragma once

// Helpers for the Windows source files of sim/os that start processes. No other folder includes this header.

#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>

#include "sim/os/windows/win32.hpp"

namespace sandtable::os {

/// The statuses that a POSIX shell gives after SIGTERM and SIGKILL, so that results read the same on every system.
inline constexpr UINT status_if_stopped = 143;
inline constexpr UINT status_if_killed = 137;

struct Pipe {
    Handle reader;
    Handle writer;
};

[[nodiscard]] SystemResult<Pipe> open_pipe(DWORD buffer_bytes);

/// Windows ignores letter case in the names of variables, and wants them sorted that way.
struct VariableOrder {
    bool operator()(const std::wstring& left, const std::wstring& right) const {
        return CompareStringOrdinal(left.c_str(), -1, right.c_str(), -1, TRUE) == CSTR_LESS_THAN;
    }
};
using Environment = std::map<std::wstring, std::wstring, VariableOrder>;

[[nodiscard]] Environment own_environment();

struct CommandLine {
    std::filesystem::path program;
    std::string text;
};

/// Has cmd.exe run a line as if it had been typed.
[[nodiscard]] CommandLine command_for_cmd(const std::string& line);
/// Runs a program or a batch file with these arguments.
[[nodiscard]] CommandLine command_for_program(const std::filesystem::path& program,
                                              std::span<const std::string> arguments);

/// A program to run in a child process.
struct ProgramStart {
    CommandLine command;
    Environment environment;
    std::filesystem::path working_folder;
    /// The child's standard input, and its standard output and error. It gets no other handles.
    HANDLE input;
    HANDLE output;
    bool ends_with_parent = true;
};

/// A process and all that it starts, in a job object. They share a console with no window, so the terminal's Ctrl-C
/// does not reach them.
class ProcessTree {
public:
    [[nodiscard]] static SystemResult<ProcessTree> start(const ProgramStart& program);
    ProcessTree(ProcessTree&&) = default;
    ProcessTree& operator=(ProcessTree&&) = delete;
    /// Kills them all, and waits until they have let go of their files.
    ~ProcessTree();

    [[nodiscard]] DWORD first_id() const { return GetProcessId(win32_handle(first_)); }
    /// That of the first process. Empty if it is still running after the timeout.
    [[nodiscard]] std::optional<int> exit_status(DWORD timeout_ms = 0) const;
    void kill(UINT status) const;

private:
    ProcessTree(Handle job, Handle first) : job_(std::move(job)), first_(std::move(first)) {}

    Handle job_;
    Handle first_;
};

}  // namespace sandtable::os
