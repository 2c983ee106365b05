#include "sim/os/child_process.hpp"

#include <algorithm>
#include <csignal>
#include <utility>
#include <vector>

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __APPLE__
#include <libproc.h>
#endif

#include "sim/core/shell_quoting.hpp"
#include "sim/core/text.hpp"
#include "sim/os/posix/process_start.hpp"

namespace sandtable::os {
namespace {

/// Runs the command in `$1` beside a subshell, which waits for the pipe on descriptor 3 to close. It then signals every
/// other process of the session as `ChildProcess::stop` does, and deletes the folder in `$2`. It asks before it kills,
/// because `sudo` and `docker run` can pass on only a signal that they can catch.
#ifdef __APPLE__
// The tools of macOS do not show sessions, so this signals the process groups that descend from the command's.
constexpr const char* watchdog_script = R"sh(
other_groups() {
    command -p ps -A -o pid= -o ppid= -o pgid= | command -p awk -v own=$$ '
        { parent[$1] = $2; group[$1] = $3 }
        END {
            found[own] = 1
            do {
                more = 0
                for (id in parent) {
                    if ((group[id] in found) || !(parent[id] in group) || !(group[parent[id]] in found)) continue
                    found[group[id]] = more = 1
                    print "-" group[id]
                }
            } while (more)
        }'
}
(
    trap '' TERM HUP
    read -r _ <&3
    groups=$(other_groups)
    kill -s TERM -- 0 $groups
    command -p sleep 2
    kill -s KILL -- $groups $(other_groups)
    [ -z "$2" ] || command -p rm -rf -- "$2"
    kill -s KILL 0
) >/dev/null 2>&1 &
exec /bin/sh -c "$1" 3<&-
)sh";
#else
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
#endif

std::vector<pid_t> all_process_ids() {
    std::vector<pid_t> ids;
#ifdef __APPLE__
    // Twice the room, for processes that start between the two calls.
    ids.resize(2 * static_cast<std::size_t>(std::max(proc_listallpids(nullptr, 0), 0)));
    const int count = proc_listallpids(ids.data(), static_cast<int>(ids.size() * sizeof(pid_t)));
    ids.resize(static_cast<std::size_t>(std::max(count, 0)));
#else
    std::error_code failure;
    for (std::filesystem::directory_iterator entry("/proc", failure), end; !failure && entry != end;
         entry.increment(failure)) {
        if (const auto id = parse_unsigned(entry->path().filename().string())) ids.push_back(static_cast<pid_t>(*id));
    }
#endif
    return ids;
}

std::string shell_line_of(const ChildProcess::Options& options) {
    const auto* const program = std::get_if<ChildProcess::Program>(&options.command);
    if (program == nullptr) return std::get<std::string>(options.command);
    std::vector<std::string> words{"exec", program->path.string()};
    words.insert(words.end(), program->arguments.begin(), program->arguments.end());
    return shell_command(Shell::posix, words);
}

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

struct ChildProcess::State {
    pid_t id;
    /// Closing this handle kills the command. The system closes it even if this program is killed.
    std::optional<Handle> watchdog;
    PipeReader output;
};

ChildProcess::ChildProcess(std::unique_ptr<State> state) : state_(std::move(state)) {}

SystemResult<std::unique_ptr<ChildProcess>> ChildProcess::start(const Options& options, PipeReader::Sink output) {
    const Handle no_input(open("/dev/null", O_RDONLY | O_CLOEXEC));
    auto watchdog = open_pipe();
    auto printed = open_pipe();
    if (!no_input || !watchdog || !printed) return std::unexpected(last_error());

    const auto id =
        start_in_new_session({.arguments = {"/bin/sh", "-c", watchdog_script, "sh", shell_line_of(options),
                                            options.temporary_folder.string()},
                              .environment = environment_with(options),
                              .working_folder = options.working_folder,
                              .descriptors = {descriptor_of(no_input), descriptor_of(printed->writer),
                                              descriptor_of(printed->writer), descriptor_of(watchdog->reader)}});
    if (!id) return std::unexpected(id.error());
    std::unique_ptr<State> state(
        new State{*id, std::move(watchdog->writer), {std::move(printed->reader), std::move(output)}});
    return std::unique_ptr<ChildProcess>(new ChildProcess(std::move(state)));
}

ChildProcess::~ChildProcess() {
    stop(StopMode::force);
    state_->watchdog.reset();
    waitpid(state_->id, nullptr, 0);
}

std::optional<int> ChildProcess::exit_status() const {
    return exit_status_of(state_->id);
}

void ChildProcess::stop(StopMode mode) const {
    const int signal = mode == StopMode::force ? SIGKILL : SIGTERM;
    const pid_t id = state_->id;
    // The child may not have made its process group yet.
    if (kill(-id, signal) != 0) kill(id, signal);
    // A command such as `timeout` makes another group in the same session.
    for (const pid_t other : all_process_ids()) {
        if (other > 0 && getsid(other) == id && getpgid(other) != id) kill(other, signal);
    }
}

void ChildProcess::flush_output() {
    state_->output.read_available();
}

}  // namespace sandtable::os
