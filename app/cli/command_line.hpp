#pragma once

namespace sandtable::app {

/// Gives the exit code: 0 done, 1 failed, 2 wrong usage.
[[nodiscard]] int run_command_line(int argc, char** argv);

}  // namespace sandtable::app
