#pragma once

// Helpers for the Windows source files of sim/os. No other folder includes this header.

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <system_error>

#include <windows.h>

#include "sim/os/handle.hpp"
#include "sim/os/io_result.hpp"

namespace sandtable::os {

[[nodiscard]] inline HANDLE win32_handle(const Handle& handle) {
    return reinterpret_cast<HANDLE>(handle.native());
}

/// Some calls give null if they fail, and others INVALID_HANDLE_VALUE. Both make a false handle.
[[nodiscard]] inline Handle own_handle(HANDLE handle) {
    return Handle(reinterpret_cast<NativeHandle>(handle == nullptr ? INVALID_HANDLE_VALUE : handle));
}

[[nodiscard]] inline std::error_code win32_error(DWORD code) {
    return {static_cast<int>(code), std::system_category()};
}

[[nodiscard]] inline std::error_code last_error() {
    return win32_error(GetLastError());
}

/// Between UTF-8 and UTF-16. What is invalid becomes the replacement character.
[[nodiscard]] std::wstring to_utf16(std::string_view text);
[[nodiscard]] std::string to_utf8(std::wstring_view text);

/// Opens a file so that others can still read, write, rename and delete it, as on POSIX.
[[nodiscard]] Handle open_shared(const std::filesystem::path& path, DWORD access, DWORD disposition, DWORD flags = 0,
                                 SECURITY_ATTRIBUTES* security = nullptr);

/// One `ReadFile` or `WriteFile`.
[[nodiscard]] IoResult read_some(HANDLE handle, std::span<char> buffer);
[[nodiscard]] IoResult write_some(HANDLE handle, std::string_view bytes);
[[nodiscard]] std::error_code write_whole(HANDLE handle, std::string_view bytes);

/// The name of the event with which `PipedProgram::request_stop` interrupts that process.
[[nodiscard]] inline std::wstring stop_event_name(DWORD process) {
    return L"Local\\sandtable-stop-" + std::to_wstring(process);
}

}  // namespace sandtable::os
