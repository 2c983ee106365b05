#include "sim/os/piped_program.hpp"

#include <csignal>
#include <thread>

#include <poll.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "sim/core/text.hpp"
#include "sim/os/posix_process.hpp"
#include "sim/os/this_process.hpp"

namespace sandtable::os {
namespace {

/// What the child of `fork` needs. It may not allocate, because the parent has other threads.
struct ForkedProgram {
    char* const* arguments = nullptr;
    const char* working_folder = nullptr;
    /// Standard input, output and error.
    std::array<int, 3> streams{};
    int descriptor_limit = 0;
};

[[noreturn]] void exec_in_new_group(const ForkedProgram& program) {
    setpgid(0, 0);
    for (const int signal : {SIGPIPE, SIGINT, SIGHUP}) std::signal(signal, SIG_DFL);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
    int descriptor = 0;
    for (const int stream : program.streams) {
        if (dup2(stream, descriptor++) < 0) _exit(status_if_not_started);
    }
    while (descriptor < program.descriptor_limit) close(descriptor++);
    if (chdir(program.working_folder) == 0) execv(program.arguments[0], program.arguments);
    _exit(status_if_not_started);
}

}  // namespace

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

SystemResult<std::unique_ptr<PipedProgram>> PipedProgram::start(const Options& options, PipeReader::Sink output) {
    auto input = open_pipe();
    auto printed = open_pipe();
    if (!input || !printed) return std::unexpected(last_error());
    fcntl(descriptor_of(input->writer), F_SETFL, O_NONBLOCK);
#ifdef F_SETPIPE_SZ
    // With the usual 64 KB, a frame of video would take dozens of switches between the two processes.
    fcntl(descriptor_of(input->writer), F_SETPIPE_SZ, 1 << 20);
#endif

    std::vector<std::string> words = options.arguments;
    words.insert(words.begin(), options.program.string());
    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (std::string& word : words) arguments.push_back(word.data());
    arguments.push_back(nullptr);
    const ForkedProgram program{
        arguments.data(),
        options.working_folder.c_str(),
        {descriptor_of(input->reader), descriptor_of(printed->writer), descriptor_of(printed->writer)},
        descriptor_limit()};

    // Until the child has reset its handlers, a request to stop would only set its copy of `was_interrupted`.
    sigset_t stop_signal;
    sigset_t blocked_before;
    sigemptyset(&stop_signal);
    sigaddset(&stop_signal, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &stop_signal, &blocked_before);
    const pid_t id = fork();
    const std::error_code failure = last_error();
    if (id == 0) std::signal(SIGTERM, SIG_DFL);
    pthread_sigmask(SIG_SETMASK, &blocked_before, nullptr);
    if (id < 0) return std::unexpected(failure);
    if (id == 0) exec_in_new_group(program);
    return std::unique_ptr<PipedProgram>(
        new PipedProgram(id, std::move(input->writer), std::move(printed->reader), std::move(output)));
}

PipedProgram::~PipedProgram() {
    const auto id = static_cast<pid_t>(process_);
    // The child may not have made its process group yet.
    if (kill(-id, SIGKILL) != 0) kill(id, SIGKILL);
    waitpid(id, nullptr, 0);
}

IoResult PipedProgram::write_input(std::span<const std::uint8_t> bytes, std::chrono::milliseconds timeout) {
    if (!input_) return {IoResult::Status::end_of_stream};
    pollfd watched{descriptor_of(*input_), POLLOUT, 0};
    poll(&watched, 1, static_cast<int>(timeout.count()));
    return transfer_of(write(watched.fd, bytes.data(), bytes.size()));
}

void PipedProgram::request_stop() const {
    kill(static_cast<pid_t>(process_), SIGTERM);
}

std::optional<int> PipedProgram::wait(std::chrono::milliseconds timeout) {
    const auto deadline = std::chrono::steady_clock::now() + timeout;
    while (!exit_status_of(process_) && std::chrono::steady_clock::now() < deadline)
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    const auto status = exit_status_of(process_);
    if (status) output_.read_available();
    return status;
}

}  // namespace sandtable::os
