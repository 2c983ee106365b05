#include "sim/os/pipe_reader.hpp"

#include <array>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "sim/os/posix/posix.hpp"

namespace sandtable::os {

PipeReader::PipeReader(Handle pipe, Sink sink) : pipe_(std::move(pipe)), sink_(std::move(sink)) {
    fcntl(descriptor_of(pipe_), F_SETFL, O_NONBLOCK);
    thread_ = std::jthread([this](const std::stop_token& stop) {
        constexpr int stop_check_interval_ms = 50;
        pollfd watched{descriptor_of(pipe_), POLLIN, 0};
        while (!stop.stop_requested() && read_available()) poll(&watched, 1, stop_check_interval_ms);
    });
}

PipeReader::~PipeReader() {
    thread_ = {};
    read_available();
}

bool PipeReader::read_available() {
    // More than a pipe holds. Without a limit, a writer that never pauses would keep this call from returning.
    constexpr std::size_t max_bytes = 2 << 20;
    const std::scoped_lock lock(reading_);
    std::array<char, 1 << 16> piece;
    for (std::size_t total = 0; total < max_bytes;) {
        const IoResult got = transfer_of(read(descriptor_of(pipe_), piece.data(), piece.size()));
        if (got.bytes == 0) return !got.is_final();
        sink_({piece.data(), got.bytes});
        total += got.bytes;
    }
    return true;
}

}  // namespace sandtable::os
