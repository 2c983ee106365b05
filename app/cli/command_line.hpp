#pragma once

namespace sandtable::app {

/// Returns the exit code: 0 for success, 1 for failure, 2 for wrong usage.
[[nodiscard]] int run_command_line(int argc, char** argv);

}  // namespace sandtable::app
