#include "sim/os/standard_streams.hpp"

#include <algorithm>
#include <climits>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "sim/os/posix.hpp"

namespace sandtable::os {
namespace {

bool poll_stream(int descriptor, short events, std::chrono::milliseconds timeout) {
    pollfd watched{descriptor, events, 0};
    return poll(&watched, 1, static_cast<int>(timeout.count())) > 0;
}

}  // namespace

void reserve_standard_streams() {
    for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        // `open` takes the lowest free number.
        if (fcntl(descriptor, F_GETFD) < 0) open("/dev/null", O_RDONLY);
    }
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
    // With no events requested, `poll` reports only a hang-up or an error.
    return poll_stream(STDOUT_FILENO, 0, {});
}

}  // namespace sandtable::os
