#pragma once

#include <string_view>

namespace sandtable::app {

/// Prints a line to standard output, and flushes it.
void print_line(std::string_view line);
/// Prints the program's name and the message to standard error, on one line with no control characters.
void log(std::string_view message);

}  // namespace sandtable::app
