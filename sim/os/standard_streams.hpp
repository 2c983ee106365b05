#pragma once

#include <chrono>
#include <span>
#include <string_view>

#include "sim/os/io_result.hpp"

// Standard input and output without buffers, for code that must not block on them.

namespace sandtable::os {

[[nodiscard]] bool stdin_is_terminal();
[[nodiscard]] bool stderr_is_terminal();
/// Whether this process is a shell's background job. The system stops such a job if it reads standard input.
[[nodiscard]] bool is_background_job();

/// True once `read_stdin` would not block. A signal ends the wait early.
[[nodiscard]] bool wait_for_stdin(std::chrono::milliseconds timeout);
[[nodiscard]] IoResult read_stdin(std::span<char> buffer);

/// True once `write_stdout` would not block. A signal ends the wait early.
[[nodiscard]] bool wait_for_stdout(std::chrono::milliseconds timeout);
/// May write only the first part of `bytes`.
[[nodiscard]] IoResult write_stdout(std::string_view bytes);
/// Whether the reader of standard output has gone away.
[[nodiscard]] bool stdout_is_closed();

}  // namespace sandtable::os
