#include "sim/os/pipe_reader.hpp"

#include <array>

namespace sandtable::os {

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
        const IoResult got = read_without_waiting(piece);
        if (got.bytes == 0) return !got.is_final();
        sink_({piece.data(), got.bytes});
        total += got.bytes;
    }
    return true;
}

}  // namespace sandtable::os
