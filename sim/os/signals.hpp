#pragma once

namespace sandtable::os {

/// Makes Ctrl-C and `kill` set `was_interrupted` instead of ending the program, so that it can shut down cleanly.
/// Also makes a write to a closed pipe, or past the limit on file size, fail with an error and not end the program.
void catch_interrupts();
[[nodiscard]] bool was_interrupted();

}  // namespace sandtable::os
