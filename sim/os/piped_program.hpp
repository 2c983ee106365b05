#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sim/os/io_result.hpp"
#include "sim/os/pipe_reader.hpp"

namespace sandtable::os {

/// The absolute path of a program. Empty if no folder of the PATH has it. On Windows, PATHEXT gives its ending.
[[nodiscard]] std::filesystem::path program_on_path(std::string_view name);

/// A running program with pipes for its input and output. Unlike `ChildProcess`, it is started with no shell, so its
/// arguments are never interpreted. It gets no signals from the terminal. If this program dies, it is asked to stop, or
/// on Windows killed.
class PipedProgram {
public:
    /// What to run, and where.
    struct Options {
        std::filesystem::path program;
        std::vector<std::string> arguments;
        std::filesystem::path working_folder = ".";
    };

    /// Its standard output and standard error go to `output`. Call it on a thread that outlives the program.
    [[nodiscard]] static SystemResult<std::unique_ptr<PipedProgram>> start(const Options& options,
                                                                           PipeReader::Sink output);
    /// Kills the program and its process group.
    ~PipedProgram();
    PipedProgram(const PipedProgram&) = delete;
    PipedProgram& operator=(const PipedProgram&) = delete;

    /// Writes as much as the program takes within `timeout`. `catch_interrupts` must have been called.
    [[nodiscard]] IoResult write_input(std::span<const std::uint8_t> bytes, std::chrono::milliseconds timeout);
    void close_input();
    /// Asks the program to exit. It may clean up first, but on Windows only if it has called `catch_interrupts`.
    void request_stop() const;
    /// The exit status as a shell gives it, once `output` has had everything. Empty if the program is still running
    /// after `timeout`.
    [[nodiscard]] std::optional<int> wait(std::chrono::milliseconds timeout);

private:
    struct State;

    explicit PipedProgram(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace sandtable::os
