#include "sim/os/standard_streams.hpp"

#include <algorithm>
#include <climits>

#include <fcntl.h>
#include <poll.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <unistd.h>

#include "sim/os/posix/posix.hpp"

namespace sandtable::os {
namespace {

bool poll_stream(int descriptor, short events, std::chrono::milliseconds timeout) {
#ifdef __APPLE__
    // There, `poll` does not work on devices such as terminals.
    fd_set watched{};
    FD_SET(descriptor, &watched);
    timeval limit{timeout.count() / 1000, static_cast<suseconds_t>(timeout.count() % 1000 * 1000)};
    return select(descriptor + 1, events == POLLIN ? &watched : nullptr, events == POLLOUT ? &watched : nullptr,
                  nullptr, &limit) > 0;
#else
    pollfd watched{descriptor, events, 0};
    return poll(&watched, 1, static_cast<int>(timeout.count())) > 0;
#endif
}

}  // namespace

void reserve_standard_streams() {
    for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        // `open` takes the lowest free number.
        if (fcntl(descriptor, F_GETFD) < 0) open("/dev/null", O_RDONLY);
    }
}

bool output_is_unseen() {
#ifdef __APPLE__
    // The Finder has launchd start the program, with /dev/null for its output.
    struct stat errors{};
    return getppid() == 1 && fstat(STDERR_FILENO, &errors) == 0 && S_ISCHR(errors.st_mode) && !stderr_is_terminal();
#else
    return false;
#endif
}

std::error_code write_all(OutputStream stream, std::string_view bytes) {
    const int descriptor = stream == OutputStream::standard_output ? STDOUT_FILENO : STDERR_FILENO;
    while (!bytes.empty()) {
        const IoResult written = transfer_of(write(descriptor, bytes.data(), bytes.size()));
        if (written.is_final()) return last_error();
        // The program that started this one may have made the stream non-blocking.
        if (written.bytes == 0) poll_stream(descriptor, POLLOUT, std::chrono::seconds(1));
        bytes.remove_prefix(written.bytes);
    }
    return {};
}

bool stdin_is_terminal() {
    return isatty(STDIN_FILENO) != 0;
}

bool stderr_is_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

bool is_background_job() {
    return stdin_is_terminal() && tcgetpgrp(STDIN_FILENO) != getpgrp();
}

bool wait_for_stdin(std::chrono::milliseconds timeout) {
    return poll_stream(STDIN_FILENO, POLLIN, timeout);
}

IoResult read_stdin(std::span<char> buffer) {
    return transfer_of(read(STDIN_FILENO, buffer.data(), buffer.size()));
}

bool wait_for_stdout(std::chrono::milliseconds timeout) {
    return poll_stream(STDOUT_FILENO, POLLOUT, timeout);
}

IoResult write_stdout(std::string_view bytes) {
    // A pipe that is reported as writable takes PIPE_BUF bytes without blocking.
    return transfer_of(write(STDOUT_FILENO, bytes.data(), std::min<std::size_t>(bytes.size(), PIPE_BUF)));
}

bool stdout_is_closed() {
    pollfd watched{STDOUT_FILENO, POLLOUT, 0};
    return poll(&watched, 1, 0) > 0 && (watched.revents & (POLLHUP | POLLERR)) != 0;
}

}  // namespace sandtable::os
