#include "app/session/terminal.hpp"

#include <atomic>

#include <fmt/format.h>

#include "app/session/stream_writer.hpp"
#include "sim/core/text.hpp"
#include "sim/os/signals.hpp"

namespace sandtable::app {
namespace {

constexpr std::size_t max_message_length = 2000;

StreamWriter& standard_output() {
    return StreamWriter::of(os::OutputStream::standard_output);
}

StreamWriter& standard_error() {
    return StreamWriter::of(os::OutputStream::standard_error);
}

/// True if standard output has lost text. Says so the first time.
bool report_lost_output() {
    static std::atomic<bool> is_reported = false;
    const std::string loss = standard_output().loss();
    if (!loss.empty() && !is_reported.exchange(true)) log(fmt::format("standard output cannot be written: {}.", loss));
    return !loss.empty();
}

void wait_unless_interrupted(StreamWriter& writer, std::size_t max_backlog) {
    while (!writer.wait_for_backlog(max_backlog, std::chrono::milliseconds(250)) && !os::was_interrupted()) {
    }
}

}  // namespace

void print_text(std::string_view text) {
    standard_output().write(text);
    report_lost_output();
}

void print_line(std::string_view line) {
    print_text(std::string(line) + '\n');
}

void log(std::string_view message) {
    log_text(fmt::format("sandtable: {}\n", printable(message, max_message_length)));
}

void log_text(std::string_view text) {
    standard_error().write(text);
}

void wait_for_reader() {
    wait_unless_interrupted(standard_output(), StreamWriter::max_backlog_bytes / 2);
}

bool finish_output() {
    wait_unless_interrupted(standard_output(), 0);
    const bool has_lost_text = report_lost_output();
    wait_unless_interrupted(standard_error(), 0);
    // Ctrl-C and a closed terminal end the reader too, which is no fault.
    return !has_lost_text || (os::was_interrupted() && standard_output().has_lost_reader());
}

}  // namespace sandtable::app
