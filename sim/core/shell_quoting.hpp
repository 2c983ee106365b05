#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace sandtable {

/// What reads a command line.
enum class Shell : std::uint8_t {
    posix,
    /// Windows' `CreateProcess`, which passes the line to the program with no shell between.
    none,
    /// cmd.exe, also if the program is a batch file that passes on its arguments. It cannot take a line break, so each
    /// becomes a space.
    cmd,
    /// Windows PowerShell and its later versions.
    powershell,
};

// The shell that a person on this system most likely pastes a line into, and the one that runs entrants' commands.
#ifdef _WIN32
inline constexpr Shell usual_shell = Shell::powershell;
inline constexpr Shell command_shell = Shell::cmd;
#else
inline constexpr Shell usual_shell = Shell::posix;
inline constexpr Shell command_shell = Shell::posix;
#endif

/// The line that runs the first word as a program, and gives it the others unchanged. Plain words get no quotes.
[[nodiscard]] std::string shell_command(Shell shell, std::span<const std::string> words);

/// Prose as the value of a variable that a command uses in double quotes. cmd.exe reads the value as part of the
/// command, so there a double quote becomes a single one, and a line break a space.
[[nodiscard]] std::string text_for_variable(Shell shell, std::string text);

}  // namespace sandtable
