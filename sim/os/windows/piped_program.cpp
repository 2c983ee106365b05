#include "sim/os/piped_program.hpp"

#include <utility>

#include "sim/core/text.hpp"
#include "sim/os/this_process.hpp"
#include "sim/os/windows/process_tree.hpp"

namespace sandtable::os {
namespace {

/// The endings of PATHEXT, in its order, without those of scripts that need another program to run them.
std::vector<std::string> program_endings() {
    const std::string listed = normalize_key(environment_variable("PATHEXT"));
    std::vector<std::string> endings;
    for (const std::string_view ending :
         split(listed.empty() ? ".com;.exe;.bat;.cmd" : std::string_view(listed), ';')) {
        if (ending == ".com" || ending == ".exe" || ending == ".bat" || ending == ".cmd") endings.emplace_back(ending);
    }
    return endings;
}

}  // namespace

std::filesystem::path program_on_path(std::string_view name) {
    std::string folders = environment_variable("PATH");
    std::erase(folders, '"');
    const std::vector<std::string> endings = program_endings();
    for (const std::string_view folder : split(folders, ';')) {
        for (const std::string& ending : endings) {
            const std::filesystem::path file = std::filesystem::path(folder) / (std::string(name) + ending);
            std::error_code ignored;
            // Unlike `is_regular_file`, this also finds the aliases that the Microsoft Store makes.
            if (!folder.empty() && (GetFileAttributesW(file.c_str()) & FILE_ATTRIBUTE_DIRECTORY) == 0)
                return absolute(file, ignored);
        }
    }
    return {};
}

struct PipedProgram::State {
    // The processes end first, so that the reader gets all of their output.
    PipeReader output;
    std::optional<Handle> input;
    ProcessTree processes;
};

PipedProgram::PipedProgram(std::unique_ptr<State> state) : state_(std::move(state)) {}

SystemResult<std::unique_ptr<PipedProgram>> PipedProgram::start(const Options& options, PipeReader::Sink output) {
    // Room for a whole frame of video, so that the program has work while `write_input` sleeps.
    auto input = open_pipe(8 << 20);
    auto printed = open_pipe(1 << 20);
    if (!input || !printed) return std::unexpected(input ? printed.error() : input.error());
    DWORD mode = PIPE_NOWAIT;
    SetNamedPipeHandleState(win32_handle(input->writer), &mode, nullptr, nullptr);

    auto processes = ProcessTree::start({.command = command_for_program(options.program, options.arguments),
                                         .environment = own_environment(),
                                         .working_folder = options.working_folder,
                                         .input = win32_handle(input->reader),
                                         .output = win32_handle(printed->writer)});
    if (!processes) return std::unexpected(processes.error());
    std::unique_ptr<State> state(
        new State{{std::move(printed->reader), std::move(output)}, std::move(input->writer), std::move(*processes)});
    return std::unique_ptr<PipedProgram>(new PipedProgram(std::move(state)));
}

PipedProgram::~PipedProgram() = default;

IoResult PipedProgram::write_input(std::span<const std::uint8_t> bytes, std::chrono::milliseconds timeout) {
    // The pipe takes nothing of a write that does not fit whole.
    constexpr std::size_t max_piece_bytes = 256 << 10;
    // The pipe can outlast the program, since its console may hold it too.
    if (!state_->input || state_->processes.exit_status()) return {IoResult::Status::end_of_stream};
    const std::string_view all(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    const auto deadline = std::chrono::steady_clock::now() + timeout;
    for (;; Sleep(1)) {
        const IoResult written = write_some(win32_handle(*state_->input), all.substr(0, max_piece_bytes));
        if (written.status != IoResult::Status::try_again || std::chrono::steady_clock::now() >= deadline)
            return written;
    }
}

void PipedProgram::close_input() {
    state_->input.reset();
}

void PipedProgram::request_stop() const {
    const Handle event =
        own_handle(OpenEventW(EVENT_MODIFY_STATE, FALSE, stop_event_name(state_->processes.first_id()).c_str()));
    if (!event || !SetEvent(win32_handle(event))) state_->processes.kill(status_if_stopped);
}

std::optional<int> PipedProgram::wait(std::chrono::milliseconds timeout) {
    const auto status = state_->processes.exit_status(static_cast<DWORD>(timeout.count()));
    if (status) state_->output.read_available();
    return status;
}

}  // namespace sandtable::os
