#include "sim/os/posix/process_start.hpp"

#include <algorithm>
#include <csignal>

#ifdef __linux__
#include <sys/prctl.h>
#endif
#ifdef __APPLE__
#include <crt_externs.h>
#include <sys/event.h>
#endif

namespace sandtable::os {
namespace {

std::vector<char*> null_terminated(std::vector<std::string>& words) {
    std::vector<char*> pointers;
    pointers.reserve(words.size() + 1);
    for (std::string& word : words) pointers.push_back(word.data());
    pointers.push_back(nullptr);
    return pointers;
}

#ifdef __APPLE__
/// Forks a process that sends SIGTERM to the calling one when its parent ends, as Linux's PR_SET_PDEATHSIG does.
void stop_when_parent_ends(int descriptor_limit) {
    const pid_t parent = getppid();
    const pid_t child = getpid();
    if (fork() != 0) return;
    for (int descriptor = 0; descriptor < descriptor_limit; ++descriptor) close(descriptor);
    std::array<struct kevent, 2> exits{};
    EV_SET(exits.data(), static_cast<std::uintptr_t>(parent), EVFILT_PROC, EV_ADD, NOTE_EXIT, 0, nullptr);
    EV_SET(&exits[1], static_cast<std::uintptr_t>(child), EVFILT_PROC, EV_ADD, NOTE_EXIT, 0, nullptr);
    struct kevent first{};
    if (kevent(kqueue(), exits.data(), 2, &first, 1, nullptr) == 1 && first.ident == exits[0].ident)
        kill(child, SIGTERM);
    _exit(0);
}
#endif

/// Runs in the child after `fork`. The parent has other threads, so only async-signal-safe calls are allowed.
void prepare_child(const ProgramStart& program, int descriptor_limit) {
    setsid();
#ifdef __linux__
    if (program.stops_with_parent) prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
#ifdef __APPLE__
    if (program.stops_with_parent) stop_when_parent_ends(descriptor_limit);
#endif
    int descriptor = 0;
    for (const int given : program.descriptors) {
        if (dup2(given, descriptor) < 0 || fcntl(descriptor++, F_SETFD, 0) < 0) _exit(status_if_not_started);
    }
    // A library may have opened some without close-on-exec.
    while (descriptor < descriptor_limit) close(descriptor++);
    if (chdir(program.working_folder.c_str()) != 0) _exit(status_if_not_started);
}

}  // namespace

std::vector<std::string> own_environment() {
#ifdef __APPLE__
    char** const environ = *_NSGetEnviron();
#endif
    std::vector<std::string> entries;
    for (char** entry = environ; *entry != nullptr; ++entry) entries.emplace_back(*entry);
    return entries;
}

SystemResult<pid_t> start_in_new_session(ProgramStart program) {
    const std::vector<char*> arguments = null_terminated(program.arguments);
    const std::vector<char*> environment = null_terminated(program.environment);
    const auto descriptor_limit = static_cast<int>(std::min(sysconf(_SC_OPEN_MAX), 4096L));

    // Until the child has reset its handlers, a request to stop would only set its copy of `was_interrupted`.
    sigset_t stop_signal;
    sigset_t blocked_before;
    sigemptyset(&stop_signal);
    sigaddset(&stop_signal, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &stop_signal, &blocked_before);
    const pid_t id = fork();
    const std::error_code failure = last_error();
    if (id == 0) {
        for (const int signal : {SIGPIPE, SIGINT, SIGTERM, SIGHUP}) std::signal(signal, SIG_DFL);
        std::signal(SIGXFSZ, program.survives_file_size_limit ? SIG_IGN : SIG_DFL);
    }
    pthread_sigmask(SIG_SETMASK, &blocked_before, nullptr);
    if (id < 0) return std::unexpected(failure);
    if (id > 0) return id;
    prepare_child(program, descriptor_limit);
    execve(arguments[0], arguments.data(), environment.data());
    _exit(status_if_not_started);
}

}  // namespace sandtable::os
