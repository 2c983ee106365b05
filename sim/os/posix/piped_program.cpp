#include "sim/os/piped_program.hpp"

#include <csignal>
#include <thread>
#include <utility>

#include <poll.h>

#include "sim/core/text.hpp"
#include "sim/os/posix/process_start.hpp"
#include "sim/os/this_process.hpp"

namespace sandtable::os {

std::filesystem::path program_on_path(std::string_view name) {
    const std::string folders = environment_variable("PATH");
    for (const std::string_view folder : split(folders, ':')) {
        const std::filesystem::path file = std::filesystem::path(folder) / name;
        std::error_code ignored;
        if (!folder.empty() && is_regular_file(file, ignored) && access(file.c_str(), X_OK) == 0)
            return absolute(file, ignored);
    }
    return {};
}

struct PipedProgram::State {
    pid_t id;
    std::optional<Handle> input;
    PipeReader output;
};

PipedProgram::PipedProgram(std::unique_ptr<State> state) : state_(std::move(state)) {}

SystemResult<std::unique_ptr<PipedProgram>> PipedProgram::start(const Options& options, PipeReader::Sink output) {
    auto input = open_pipe();
    auto printed = open_pipe();
    if (!input || !printed) return std::unexpected(last_error());
    fcntl(descriptor_of(input->writer), F_SETFL, O_NONBLOCK);
#ifdef F_SETPIPE_SZ
    // With the usual 64 KB, a frame of video would take dozens of switches between the two processes.
    fcntl(descriptor_of(input->writer), F_SETPIPE_SZ, 1 << 20);
#endif

    std::vector<std::string> arguments = options.arguments;
    arguments.insert(arguments.begin(), options.program.string());
    const auto id = start_in_new_session(
        {.arguments = std::move(arguments),
         .environment = own_environment(),
         .working_folder = options.working_folder,
         .descriptors = {descriptor_of(input->reader), descriptor_of(printed->writer), descriptor_of(printed->writer)},
         .stops_with_parent = true,
         .survives_file_size_limit = true});
    if (!id) return std::unexpected(id.error());
    std::unique_ptr<State> state(
        new State{*id, std::move(input->writer), {std::move(printed->reader), std::move(output)}});
    return std::unique_ptr<PipedProgram>(new PipedProgram(std::move(state)));
}

PipedProgram::~PipedProgram() {
    const pid_t id = state_->id;
    // The child may not have made its process group yet.
    if (kill(-id, SIGKILL) != 0) kill(id, SIGKILL);
    waitpid(id, nullptr, 0);
}

IoResult PipedProgram::write_input(std::span<const std::uint8_t> bytes, std::chrono::milliseconds timeout) {
    if (!state_->input) return {IoResult::Status::end_of_stream};
    pollfd watched{descriptor_of(*state_->input), POLLOUT, 0};
    poll(&watched, 1, static_cast<int>(timeout.count()));
    return transfer_of(write(watched.fd, bytes.data(), bytes.size()));
}

void PipedProgram::close_input() {
    state_->input.reset();
}

void PipedProgram::request_stop() const {
    kill(state_->id, SIGTERM);
}

std::optional<int> PipedProgram::wait(std::chrono::milliseconds timeout) {
    const auto deadline = std::chrono::steady_clock::now() + timeout;
    while (!exit_status_of(state_->id) && std::chrono::steady_clock::now() < deadline)
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    const auto status = exit_status_of(state_->id);
    if (status) state_->output.read_available();
    return status;
}

}  // namespace sandtable::os
