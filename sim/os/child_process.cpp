#include "sim/os/child_process.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <vector>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>

#include "sim/core/text.hpp"
#include "sim/os/handle.hpp"

namespace sandtable::app {
namespace {

constexpr int status_if_not_started = 127;
constexpr int status_of_signals = 128;

std::vector<std::string> environment_with(const std::map<std::string, std::string>& additions) {
    std::vector<std::string> entries;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string_view text = *entry;
        if (!additions.contains(std::string(text.substr(0, text.find('='))))) entries.emplace_back(text);
    }
    for (const auto& [name, value] : additions) entries.push_back(fmt::format("{}={}", name, value));
    return entries;
}

constexpr int lifeline_descriptor = 3;
constexpr const char* supervision = R"((trap '' TERM; read -r _ <&3; kill -KILL 0) & exec /bin/sh -c "$1" 3<&-)";

/// Runs in the child, which may make only the simplest system calls, since other threads were about.
[[noreturn]] void become(const ChildProcess::Launch& launch, char** environment, const std::array<int, 4>& streams,
                         int descriptors) {
    setsid();
    for (const int signal : {SIGPIPE, SIGXFSZ, SIGINT, SIGTERM}) std::signal(signal, SIG_DFL);
    for (int stream = 0; stream <= lifeline_descriptor; ++stream) {
        if (dup2(streams[static_cast<std::size_t>(stream)], stream) < 0 || fcntl(stream, F_SETFD, 0) < 0)
            _exit(status_if_not_started);
    }
    // A library may have opened sockets or files that it did not mark to be closed.
    for (int descriptor = lifeline_descriptor + 1; descriptor < descriptors; ++descriptor) close(descriptor);
    if (chdir(launch.folder.c_str()) == 0)
        execle("/bin/sh", "sh", "-c", supervision, "sh", launch.command.c_str(), nullptr, environment);
    _exit(status_if_not_started);
}

std::unexpected<Refusal> cannot_start(std::string_view what) {
    return refuse(error::unavailable, fmt::format("{}: {}.", what, std::generic_category().message(errno)));
}

}  // namespace

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(const Launch& launch) {
    const mcp::Descriptor log(open(launch.log.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_APPEND | O_CLOEXEC, 0600));
    if (!log) return cannot_start(fmt::format("{} cannot be written", printable(launch.log.string(), 300)));
    const mcp::Descriptor nothing(open("/dev/null", O_RDONLY | O_CLOEXEC));
    std::array<int, 2> lifeline{};
    if (!nothing || pipe2(lifeline.data(), O_CLOEXEC) != 0) return cannot_start("An entrant cannot be started");
    const mcp::Descriptor far_end(lifeline[0]);

    std::vector<std::string> entries = environment_with(launch.environment);
    std::vector<char*> environment;
    environment.reserve(entries.size() + 1);
    for (std::string& entry : entries) environment.push_back(entry.data());
    environment.push_back(nullptr);
    const int descriptors = static_cast<int>(std::min(sysconf(_SC_OPEN_MAX), 4096L));

    const pid_t id = fork();
    if (id == 0)
        become(launch, environment.data(), {nothing.number(), log.number(), log.number(), far_end.number()},
               descriptors);
    if (id > 0) return std::unique_ptr<ChildProcess>(new ChildProcess(id, lifeline[1]));
    auto failure = cannot_start("An entrant cannot be started");
    close(lifeline[1]);
    return failure;
}

ChildProcess::~ChildProcess() {
    send(SIGKILL);
    close(lifeline_);
    waitpid(id_, nullptr, 0);
}

std::optional<int> ChildProcess::exit_status() const {
    siginfo_t ending{};
    // It is not reaped yet, so no other process can get its id while this may still signal it.
    if (waitid(P_PID, static_cast<id_t>(id_), &ending, WEXITED | WNOHANG | WNOWAIT) != 0) return status_if_not_started;
    if (ending.si_pid == 0) return std::nullopt;
    return ending.si_code == CLD_EXITED ? ending.si_status : status_of_signals + ending.si_status;
}

void ChildProcess::send(int signal) const {
    // It may not have got as far as making its group.
    if (kill(-id_, signal) != 0) kill(id_, signal);
    // A command such as `timeout` makes another group, and only /proc tells of those.
    std::error_code failure;
    for (std::filesystem::directory_iterator entry("/proc", failure), end; !failure && entry != end;
         entry.increment(failure)) {
        const auto number = parse_unsigned(entry->path().filename().string());
        const auto other = static_cast<pid_t>(number.value_or(0));
        if (other > 0 && getsid(other) == id_ && getpgid(other) != id_) kill(other, signal);
    }
}

}  // namespace sandtable::app
