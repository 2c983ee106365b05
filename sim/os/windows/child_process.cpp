#include "sim/os/child_process.hpp"

#include <utility>

#include "sim/os/windows/process_tree.hpp"

namespace sandtable::os {
namespace {

/// A process that outlives this program to delete a folder.
struct FolderWatchdog {
    /// The process waits for this pipe to close, which the system does even if this program is killed.
    Handle pipe;
    ProcessTree process;
};

/// Empty if it cannot be started, which only risks leaving the folder behind.
std::optional<FolderWatchdog> watch_folder(const std::filesystem::path& folder, const Handle& no_output) {
    // It tries many times, since the command's processes hold the folder until they have ended.
    constexpr const char* script =
        R"(set /p ignored= & for /l %i in (1,1,2000) do @if exist "%SANDTABLE_FOLDER%" rd /s /q "%SANDTABLE_FOLDER%")";
    auto pipe = open_pipe(0);
    if (!pipe) return std::nullopt;
    Environment environment = own_environment();
    environment[L"SANDTABLE_FOLDER"] = folder.native();
    auto process = ProcessTree::start({.command = command_for_cmd(script),
                                       .environment = std::move(environment),
                                       .working_folder = folder.parent_path(),
                                       .input = win32_handle(pipe->reader),
                                       .output = win32_handle(no_output),
                                       .ends_with_parent = false});
    if (!process) return std::nullopt;
    return FolderWatchdog{std::move(pipe->writer), std::move(*process)};
}

Environment environment_with(const ChildProcess::Options& options) {
    Environment environment = own_environment();
    for (const std::string& name : options.hidden_variables) environment.erase(to_utf16(name));
    for (const auto& [name, value] : options.environment) environment[to_utf16(name)] = to_utf16(value);
    return environment;
}

CommandLine command_line_of(const ChildProcess::Options& options) {
    const auto* const program = std::get_if<ChildProcess::Program>(&options.command);
    return program == nullptr ? command_for_cmd(std::get<std::string>(options.command))
                              : command_for_program(program->path, program->arguments);
}

}  // namespace

struct ChildProcess::State {
    // The processes end first, so that the reader gets all of their output.
    PipeReader output;
    std::optional<FolderWatchdog> watchdog;
    ProcessTree processes;
};

ChildProcess::ChildProcess(std::unique_ptr<State> state) : state_(std::move(state)) {}

SystemResult<std::unique_ptr<ChildProcess>> ChildProcess::start(const Options& options, PipeReader::Sink output) {
    const Handle nothing = open_shared("NUL", GENERIC_READ | GENERIC_WRITE, OPEN_EXISTING);
    if (!nothing) return std::unexpected(last_error());
    auto printed = open_pipe(1 << 20);
    if (!printed) return std::unexpected(printed.error());
    auto processes = ProcessTree::start({.command = command_line_of(options),
                                         .environment = environment_with(options),
                                         .working_folder = options.working_folder,
                                         .input = win32_handle(nothing),
                                         .output = win32_handle(printed->writer)});
    if (!processes) return std::unexpected(processes.error());
    std::unique_ptr<State> state(
        new State{{std::move(printed->reader), std::move(output)},
                  options.temporary_folder.empty() ? std::nullopt : watch_folder(options.temporary_folder, nothing),
                  std::move(*processes)});
    return std::unique_ptr<ChildProcess>(new ChildProcess(std::move(state)));
}

ChildProcess::~ChildProcess() = default;

std::optional<int> ChildProcess::exit_status() const {
    return state_->processes.exit_status();
}

void ChildProcess::stop(StopMode mode) const {
    state_->processes.kill(mode == StopMode::force ? status_if_killed : status_if_stopped);
}

void ChildProcess::flush_output() {
    state_->output.read_available();
}

}  // namespace sandtable::os
