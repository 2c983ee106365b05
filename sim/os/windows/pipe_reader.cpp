#include "sim/os/pipe_reader.hpp"

#include <algorithm>
#include <array>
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
        DWORD waiting = 0;
        if (!PeekNamedPipe(win32_handle(pipe_), nullptr, 0, nullptr, &waiting, nullptr)) return false;
        if (waiting == 0) return true;
        const IoResult got =
            read_some(win32_handle(pipe_), {piece.data(), std::min<std::size_t>(waiting, piece.size())});
        if (got.bytes == 0) return !got.is_final();
        sink_({piece.data(), got.bytes});
        total += got.bytes;
    }
    return true;
}

}  // namespace sandtable::os
