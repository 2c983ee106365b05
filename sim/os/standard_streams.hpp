#pragma once

#include <chrono>
#include <cstdint>
#include <span>
#include <string_view>

#include "sim/os/io_result.hpp"

// The standard streams, without buffers. They carry bytes unchanged, and a terminal gets and gives UTF-8.

namespace sandtable::os {

enum class OutputStream : std::uint8_t { standard_output, standard_error };

/// Keeps the number of a standard stream that was closed from going to a file or a socket. Writes to it still fail.
/// On Windows, gives a program with no console that of its parent, if there is one. Call it before any other function.
void reserve_standard_streams();
/// Whether the program was started from the Explorer or the Finder, so that nobody sees what it prints.
[[nodiscard]] bool output_is_unseen();
/// Blocks for as long as the stream's reader takes.
[[nodiscard]] std::error_code write_all(OutputStream stream, std::string_view bytes);

[[nodiscard]] bool stdin_is_terminal();
[[nodiscard]] bool stderr_is_terminal();
/// Whether this process is a shell's background job. The system stops such a job if it reads standard input.
[[nodiscard]] bool is_background_job();

/// True once `read_stdin` would not block. A signal ends the wait early.
[[nodiscard]] bool wait_for_stdin(std::chrono::milliseconds timeout);
[[nodiscard]] IoResult read_stdin(std::span<char> buffer);

/// True once `write_stdout` would not block. A signal ends the wait early. Windows cannot tell, and says true at once.
[[nodiscard]] bool wait_for_stdout(std::chrono::milliseconds timeout);
/// May write only the first part of `bytes`.
[[nodiscard]] IoResult write_stdout(std::string_view bytes);
/// Whether the reader of standard output has gone away. On Windows, only a failed write shows that.
[[nodiscard]] bool stdout_is_closed();

}  // namespace sandtable::os
