#pragma once

// Helpers for the POSIX source files of sim/os. No other folder includes this header.

#include <cerrno>
#include <system_error>

#include <sys/types.h>

#include "sim/os/handle.hpp"
#include "sim/os/io_result.hpp"

namespace sandtable::os {

/// The umask narrows these permissions.
inline constexpr mode_t default_file_mode = 0666;
inline constexpr mode_t private_file_mode = 0600;

[[nodiscard]] inline int descriptor_of(NativeHandle native) {
    return static_cast<int>(native);
}

[[nodiscard]] inline int descriptor_of(const Handle& handle) {
    return descriptor_of(handle.native());
}

[[nodiscard]] inline std::error_code last_error() {
    return {errno, std::generic_category()};
}

/// Interprets the return value of `read`, `write`, `recv` or `send`, with `errno`.
[[nodiscard]] inline IoResult transfer_of(ssize_t count) {
    if (count > 0) return {IoResult::Status::ok, static_cast<std::size_t>(count)};
    if (count == 0) return {IoResult::Status::end_of_stream};
    return {errno == EAGAIN || errno == EINTR ? IoResult::Status::try_again : IoResult::Status::failed};
}

}  // namespace sandtable::os
