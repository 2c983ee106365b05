#pragma once

namespace sandtable::os {

/// Makes Ctrl-C, `kill` and a closed terminal set `was_interrupted`, so that the program can shut down cleanly.
/// Also makes a write to a closed pipe, or past the limit on file size, fail with an error and not end the program.
void catch_interrupts();
[[nodiscard]] bool was_interrupted();

}  // namespace sandtable::os
