#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "sim/os/io_result.hpp"
#include "sim/os/pipe_reader.hpp"

namespace sandtable::os {

/// A running command, with every process that it starts. They all end when this object or this program does.
class ChildProcess {
public:
    /// A program, with arguments that reach it unchanged. A Windows batch file gets a space for each line break.
    struct Program {
        std::filesystem::path path;
        std::vector<std::string> arguments;
    };

    /// What to run, and where.
    struct Options {
        /// A string is a line for /bin/sh, or on Windows for cmd.exe.
        std::variant<std::string, Program> command;
        std::filesystem::path working_folder;
        /// Added to this program's own environment.
        std::map<std::string, std::string> environment;
        /// Variables of this program's environment that the command does not get.
        std::set<std::string> hidden_variables = {};
        /// Deleted if this program is killed, and so cannot delete it itself. May be empty.
        std::filesystem::path temporary_folder = {};
    };

    /// How to end the processes.
    enum class StopMode : std::uint8_t {
        /// Asks them to exit. They may clean up first, or ignore the request. Windows has no such request, and
        /// kills them.
        request,
        force,
    };

    /// The command's standard output and standard error go to `output`. Its standard input is empty.
    [[nodiscard]] static SystemResult<std::unique_ptr<ChildProcess>> start(const Options& options,
                                                                           PipeReader::Sink output);
    /// Kills every process that is left.
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    /// Empty while the command runs. If a signal ended it, 128 plus the signal's number, as in a shell.
    [[nodiscard]] std::optional<int> exit_status() const;
    void stop(StopMode mode) const;
    /// Returns once `output` has had all that the command wrote before this call.
    void flush_output();

private:
    struct State;

    explicit ChildProcess(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace sandtable::os
