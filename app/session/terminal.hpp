#pragma once

#include <string_view>

// The program's output. Printing never waits for a reader that has stopped reading.

namespace sandtable::app {

void print_text(std::string_view text);
void print_line(std::string_view line);
/// Prints the program's name and the message to standard error, on one line with no control characters.
void log(std::string_view message);
/// Prints to standard error unchanged.
void log_text(std::string_view text);

/// For a command that can print faster than its reader reads. Waits until the reader catches up, or an interrupt.
void wait_for_reader();
/// Waits until everything is written, or only briefly after an interrupt. False if standard output has lost text.
[[nodiscard]] bool finish_output();

}  // namespace sandtable::app
