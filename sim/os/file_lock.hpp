#pragma once

#include <filesystem>
#include <optional>
#include <system_error>
#include <utility>

#include "sim/os/handle.hpp"

// Advisory locks between processes. A lock does not stop others from reading the file. The system releases it when its
// handle is closed, so a crash leaves no stale lock.

namespace sandtable::os {

/// Waits for the exclusive lock.
void lock_file(const Handle& file);
/// Fails with `std::errc::operation_would_block` if another handle holds the lock.
[[nodiscard]] std::error_code try_lock_file(const Handle& file);
void unlock_file(const Handle& file);

/// Whether another handle holds the exclusive lock. If not, `file` may hold a shared lock until it is closed.
[[nodiscard]] bool is_file_locked(const Handle& file);
/// False if the file cannot be opened.
[[nodiscard]] bool is_file_locked(const std::filesystem::path& file);

/// An empty file that stays locked while this object lives, to tell other processes that its owner is running.
class LockFile {
public:
    /// Creates the file if it is missing. Empty if it cannot be opened or is already locked.
    [[nodiscard]] static std::optional<LockFile> try_acquire(const std::filesystem::path& file);

private:
    explicit LockFile(Handle handle) : handle_(std::move(handle)) {}

    Handle handle_;
};

}  // namespace sandtable::os
