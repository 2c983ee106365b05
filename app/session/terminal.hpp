#pragma once

#include <string_view>

#include "sim/os/signals.hpp"

namespace sandtable::app {

/// To standard output, flushed at once.
void print_line(std::string_view line);
/// To standard error, after the program's name: one line, with no control characters.
void log(std::string_view message);

}  // namespace sandtable::app
