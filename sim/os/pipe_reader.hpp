#pragma once

#include <functional>
#include <mutex>
#include <span>
#include <string_view>
#include <thread>

#include "sim/os/handle.hpp"
#include "sim/os/io_result.hpp"

namespace sandtable::os {

/// Reads a pipe on a thread of its own, so that the pipe's writer never has to wait.
class PipeReader {
public:
    /// Takes each piece in order, on any thread, but on one at a time.
    using Sink = std::function<void(std::string_view)>;

    PipeReader(Handle pipe, Sink sink);
    /// Passes on what is left in the pipe.
    ~PipeReader();
    PipeReader(const PipeReader&) = delete;
    PipeReader& operator=(const PipeReader&) = delete;

    /// Passes on what is in the pipe now. False once the pipe is empty and has no writer.
    bool read_available();

private:
    [[nodiscard]] IoResult read_without_waiting(std::span<char> buffer) const;

    Handle pipe_;
    Sink sink_;
    std::mutex reading_;
    std::jthread thread_;
};

}  // namespace sandtable::os
