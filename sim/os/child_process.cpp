#include "sim/os/child_process.hpp"

#include <csignal>
#include <vector>

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "sim/core/text.hpp"
#include "sim/os/posix_process.hpp"

namespace sandtable::os {
namespace {

/// Runs the command in `$1` beside a subshell, which waits for the pipe on descriptor 3 to close. It then signals every
/// other process of the session as `ChildProcess::stop` does, and deletes the folder in `$2`. It asks before it kills,
/// because `sudo` and `docker run` can pass on only a signal that they can catch.
constexpr const char* watchdog_script = R"sh(
signal_session() {
    signal=$1
    for stat in /proc/[0-9]*/stat; do
        read -r line <"$stat" || continue
        set -- ${line##*) }
        [ "$4" != $$ ] || [ "$stat" = "/proc/$watchdog/stat" ] || kill -s "$signal" "${line%% *}"
    done
}
(
    trap '' TERM HUP
    read -r watchdog _ </proc/self/stat
    read -r _ <&3
    signal_session TERM
    command -p sleep 2
    # Twice, in case a process started another while the list was being read.
    signal_session KILL
    signal_session KILL
    [ -z "$2" ] || command -p rm -rf -- "$2"
    kill -s KILL 0
) >/dev/null 2>&1 &
exec /bin/sh -c "$1" 3<&-
)sh";

std::vector<std::string> environment_with(const ChildProcess::Options& options) {
    const auto& additions = options.environment;
    std::vector<std::string> entries = own_environment();
    std::erase_if(entries, [&](const std::string& entry) {
        const std::string name = entry.substr(0, entry.find('='));
        return additions.contains(name) || options.hidden_variables.contains(name);
    });
    for (const auto& [name, value] : additions) entries.emplace_back(name).append("=").append(value);
    return entries;
}

}  // namespace

SystemResult<std::unique_ptr<ChildProcess>> ChildProcess::start(const Options& options, PipeReader::Sink output) {
    const Handle no_input(open("/dev/null", O_RDONLY | O_CLOEXEC));
    auto watchdog = open_pipe();
    auto printed = open_pipe();
    if (!no_input || !watchdog || !printed) return std::unexpected(last_error());

    const auto id = start_in_new_session(
        {.arguments = {"/bin/sh", "-c", watchdog_script, "sh", options.command, options.temporary_folder.string()},
         .environment = environment_with(options),
         .working_folder = options.working_folder,
         .descriptors = {descriptor_of(no_input), descriptor_of(printed->writer), descriptor_of(printed->writer),
                         descriptor_of(watchdog->reader)}});
    if (!id) return std::unexpected(id.error());
    return std::unique_ptr<ChildProcess>(
        new ChildProcess(*id, std::move(watchdog->writer), std::move(printed->reader), std::move(output)));
}

ChildProcess::~ChildProcess() {
    stop(StopMode::force);
    watchdog_.reset();
    waitpid(static_cast<pid_t>(process_), nullptr, 0);
}

std::optional<int> ChildProcess::exit_status() const {
    return exit_status_of(process_);
}

void ChildProcess::stop(StopMode mode) const {
    const int signal = mode == StopMode::force ? SIGKILL : SIGTERM;
    const auto id = static_cast<pid_t>(process_);
    // The child may not have made its process group yet.
    if (kill(-id, signal) != 0) kill(id, signal);
    // A command such as `timeout` makes another group in the same session, and only /proc lists its processes.
    std::error_code failure;
    for (std::filesystem::directory_iterator entry("/proc", failure), end; !failure && entry != end;
         entry.increment(failure)) {
        const auto other = static_cast<pid_t>(parse_unsigned(entry->path().filename().string()).value_or(0));
        if (other > 0 && getsid(other) == id && getpgid(other) != id) kill(other, signal);
    }
}

}  // namespace sandtable::os
