#include "app/session/stream_writer.hpp"

#include <thread>
#include <utility>

#include <fmt/format.h>

namespace sandtable::app {

StreamWriter& StreamWriter::of(os::OutputStream stream) {
    if (stream == os::OutputStream::standard_output) {
        static auto* const output = new StreamWriter(stream);
        return *output;
    }
    static auto* const errors = new StreamWriter(stream);
    return *errors;
}

StreamWriter::StreamWriter(os::OutputStream stream) : stream_(stream) {
    std::thread([this] { run(); }).detach();
}

void StreamWriter::write(std::string_view text) {
    std::unique_lock lock(mutex_);
    has_overflowed_ = has_overflowed_ || backlog_ > max_backlog_bytes;
    if (failure_ || backlog_ > max_backlog_bytes) return;
    const bool reader_keeps_up = backlog_ == 0;
    queued_ += text;
    backlog_ += text.size();
    changed_.notify_all();
    // This wait keeps the lines of the two streams in order on a terminal.
    if (reader_keeps_up) changed_.wait_for(lock, std::chrono::milliseconds(100), [&] { return backlog_ == 0; });
}

bool StreamWriter::wait_for_backlog(std::size_t max_bytes, std::chrono::milliseconds timeout) {
    std::unique_lock lock(mutex_);
    return changed_.wait_for(lock, timeout, [&] { return backlog_ <= max_bytes; });
}

std::string StreamWriter::loss() const {
    const std::scoped_lock lock(mutex_);
    if (failure_) return failure_.message();
    return has_overflowed_ ? fmt::format("its reader is over {} MB behind", max_backlog_bytes >> 20U) : "";
}

bool StreamWriter::has_lost_reader() const {
    const std::scoped_lock lock(mutex_);
    return failure_ == std::errc::broken_pipe || failure_ == std::errc::io_error;
}

void StreamWriter::run() {
    for (std::unique_lock lock(mutex_);;) {
        changed_.wait(lock, [&] { return !queued_.empty(); });
        const std::string text = std::exchange(queued_, {});
        lock.unlock();
        const std::error_code failure = os::write_all(stream_, text);
        lock.lock();
        if (failure) failure_ = failure;
        backlog_ -= text.size();
        changed_.notify_all();
    }
}

}  // namespace sandtable::app
