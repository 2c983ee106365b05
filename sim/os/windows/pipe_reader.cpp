#include "sim/os/pipe_reader.hpp"

#include <algorithm>
#include <utility>

#include "sim/os/windows/win32.hpp"

namespace sandtable::os {

PipeReader::PipeReader(Handle pipe, Sink sink) : pipe_(std::move(pipe)), sink_(std::move(sink)) {
    // An anonymous pipe cannot be waited for. Its buffer is large enough for a writer to go on between two looks.
    thread_ = std::jthread([this](const std::stop_token& stop) {
        constexpr DWORD look_interval_ms = 15;
        while (!stop.stop_requested() && read_available()) Sleep(look_interval_ms);
    });
}

IoResult PipeReader::read_without_waiting(std::span<char> buffer) const {
    DWORD waiting = 0;
    if (!PeekNamedPipe(win32_handle(pipe_), nullptr, 0, nullptr, &waiting, nullptr))
        return {IoResult::Status::end_of_stream};
    if (waiting == 0) return {IoResult::Status::try_again};
    return read_some(win32_handle(pipe_), buffer.first(std::min<std::size_t>(waiting, buffer.size())));
}

}  // namespace sandtable::os
