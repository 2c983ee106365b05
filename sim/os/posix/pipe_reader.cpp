#include "sim/os/pipe_reader.hpp"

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

IoResult PipeReader::read_without_waiting(std::span<char> buffer) const {
    return transfer_of(read(descriptor_of(pipe_), buffer.data(), buffer.size()));
}

}  // namespace sandtable::os
