#pragma once

#include <string_view>

namespace sandtable::app {

/// To standard output, flushed at once.
void print_line(std::string_view line);
/// To standard error, after the program's name: one line, with no control characters.
void log(std::string_view message);

/// Makes Ctrl-C and `kill` ask the program to end, in good order.
}  // namespace sandtable::app
namespace sandtable::os {
void catch_interrupts();
[[nodiscard]] bool was_interrupted();

}  // namespace sandtable::os
